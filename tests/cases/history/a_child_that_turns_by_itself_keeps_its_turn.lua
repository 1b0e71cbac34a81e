--! ticks 4
Script("Turret", function() On.Update().Do(Transform.RotateBy(10)) end)
Script("Tank", function() Child("turret", "Turret").At(Vector2(1, 0)) end)
On.Ready().Do(
  Prefab.Instantiate("Tank").Into(Var.tank), Wait(0),
  History.Record("Move").Do(Var.tank.Do(Transform.MoveBy(Vector2(0, 4)))), Wait(2 / 60),
  History.Undo(), Wait(0),
  Var.tank.Child("turret").Do(Debug.Log(Transform.Position(), Transform.Rotation()))
)
--> (1, 0)30
