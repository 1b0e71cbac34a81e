--! ticks 4
Game { space = "3d" }
RunsWhilePaused()
Script("Box")
local box = Var.box
local show = { Wait(0), Debug.Log(box.Parent(), box.Position(), Math.Round(box.Forward(), 9), box.Scale()) }
On.Ready().Do(
  Time.Pause(), Prefab.Instantiate("Box").Into(box), Wait(0),
  History.Record("").Do(box.Do(
    Transform.SetPosition(Vector3(1, 2, 3)), Transform.SetRotation(90), Transform.SetScale(2),
    Transform.SetParent(Object.First("Main"))
  )), show,
  History.Undo(), show, History.Redo(), show
)
--> Main(1, 2, 3)(1, 0, 0)(2, 2, 2)
--> none(0, 0, 0)(0, 0, 1)(1, 1, 1)
--> Main(1, 2, 3)(1, 0, 0)(2, 2, 2)
