-- Those that came after the step too, and one that comes back to a parent that has moved.
--! ticks 6
Script("Box", function() end)
local function box(name, parent) return Prefab.Instantiate("Box").ChildOf(parent).At(Vector2.up).Into(Var[name]) end
When.HistoryChanged().Do(Debug.Log(Var.a.Position(), Var.b.Position(), Var.c.Position()))
On.Ready().Do(
  History.Record("").Do(Transform.MoveBy(Vector2(5, 0))), Wait(0),
  box("a", Object.Self()), box("b", Var.a), box("c", Var.b), Wait(0),
  History.Undo(), Wait(0),
  History.Record("").Do(Object.Destroy(Var.b)), Wait(0),
  Transform.MoveBy(Vector2(7, 0)), History.Undo()
)
--> (0, 1)(0, 2)(0, 3)
--> (7, 1)(7, 2)(7, 3)
