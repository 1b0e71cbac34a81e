--! ticks 60
--! resume 30
Hitbox.Box(9, 1).At(Vector2(0, -0.5))
Body { type = "static" }
On.CollisionEnter().Do(Debug.Log("enter ", Time.Tick()))
On.CollisionExit().Do(Debug.Log("exit ", Time.Tick()))
Script("Crate", function() Hitbox.Box(1, 1) Body {} end)
Script("Bird", function()
  Body { gravityScale = 0 }
  On.Ready().Do(Physics.SetVelocity(3, 0))
  On.After(1).Do(Debug.Log(Physics.Velocity(), Math.Round(Transform.Position(), 9)))
end)
On.Ready().Do(Prefab.Instantiate("Crate").At(Vector2(0, 0.5)), Prefab.Instantiate("Bird").At(Vector2(0, 5)))
--> enter 1
--> (3, 0)(2.95, 5)
