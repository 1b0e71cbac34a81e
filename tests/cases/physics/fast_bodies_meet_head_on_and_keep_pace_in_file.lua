--! ticks 6
Game { gravity = Vector2.zero }
Script("Shot", function()
  Hitbox.Circle(0.1)
  Body { bounce = 1 }
  Var.speed = 0
  On.Ready().Do(Physics.SetVelocity(Var.speed, 0))
  On.CollisionEnter().Do(Debug.Log(Object.Self().Id(), " ", Math.Round(Physics.Velocity(), 6)))
  When.Quit().Do(If(Transform.Position().y.Above(0)).Then(Debug.Log(Math.Round(Transform.Position(), 6))))
end)
local function shot(x, y, speed) return Prefab.Instantiate("Shot").At(Vector2(x, y)).With { speed = speed } end
On.Ready().Do(shot(0, 0, 300), shot(27, 0, -300), shot(0, 5, 300), shot(1, 5, 300), shot(-1, 5, 300))
--> 2 (-300, 0)
--> 3 (300, 0)
--> (30, 5)
--> (31, 5)
--> (29, 5)
