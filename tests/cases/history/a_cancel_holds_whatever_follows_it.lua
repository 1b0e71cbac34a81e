--! ticks 20
Script("Box", function() end)
local function set(label, to) return History.Record(label).Do(Var.a.Set(to)) end
local drag = { History.BeginGroup("drag"), History.Record("").Do(Var.b.Add(5), Prefab.Instantiate("Box")) }
local show = { Wait(0), Debug.Log(Var.a, " ", Var.b, " ", Object.Count("Box"), " ", History.UndoCount()) }
On.Ready().Do(
  drag, History.CancelGroup(), set("one", 1), show,
  drag, History.CancelGroup(), History.BeginGroup("again"), set("", 2), History.CancelGroup(), show,
  -- The undo comes first, and leaves nothing to cancel.
  drag, History.Undo(), History.CancelGroup(), show,
  drag, History.CancelGroup(), History.Clear(), show
)
--> 1 0 0 1
--> 1 0 0 1
--> 1 0 0 1
--> 1 0 0 0
