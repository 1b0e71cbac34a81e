--! ticks 20
local function drag(label, by)
  return { History.BeginGroup(label), For(3).Do(History.Record("").Do(Transform.MoveBy(by)), Wait(0)) }
end
local show = { Wait(0), Debug.Log(Transform.Position(), History.UndoLabel(), "/", History.RedoLabel()) }
When.HistoryRecorded().Do(Debug.Log("recorded"))
On.Ready().Do(
  drag("right", Vector2.right), History.EndGroup(), show,
  drag("up", Vector2.up), History.CancelGroup(), show,
  drag("there and back", Vector2(Loop.Index() - 2, 0)), History.EndGroup(), show,
  drag("down", Vector2.down), History.Undo(), show,
  History.Undo(), show
)
--> recorded
--> (3, 0)right/
--> (3, 0)right/
--> (3, 0)right/
--> recorded
--> (3, 0)right/down
--> (0, 0)/right
