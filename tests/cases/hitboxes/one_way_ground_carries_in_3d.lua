--! ticks 20
--! resume 15
Game { space = "3d", rate = 10 }
Script("Lift", function()
  Hitbox.Box(8, 0.5).OneWay()
  On.Update().Do(If(Time.Tick().Above(15)).Then(Transform.MoveBy(Vector3(0.2, 0, 0.4))))
end)
Hitbox.Box(1, 1)
Var.velocity = Vector3(0, 12, 0)
On.Ready().Do(Prefab.Instantiate("Lift").At(Vector3(0, 2, 0)))
On.PhysicsUpdate().Do(Var.velocity.y.Subtract(2), Transform.Slide(Var.velocity, "Lift"))
On.LateUpdate().Do(If(Time.Tick().Is(20)).Then(Debug.Log(Math.Round(Transform.Position(), 6), Transform.Ground())))
--> (1, 2.75, 2)Lift
