Game { gravity = Vector2.zero, rate = 10 }
Hitbox.Circle(0.25)
On.TriggerEnter().Do(Debug.Log("met at ", Math.Round(Trigger.Other().Position(), 6)))
Script("Ball", function()
  Hitbox.Circle(0.25)
  Body {}
  StateMachine("M").State("S").PhysicsUpdate(Physics.SetVelocity(-10, 0))
  On.PhysicsUpdate().Do(Debug.Log("before at ", Transform.Position(), Physics.Velocity()))
end)
On.Ready().Do(Prefab.Instantiate("Ball").At(Vector2(1, 0)))
--> before at (1, 0)(-10, 0)
--> met at (0, 0)
