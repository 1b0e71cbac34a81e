--! ticks 2
Script("Dummy", function() Hitbox.Circle(0.5) end)
Script("Sword", function()
  Hitbox.Box(1, 0.2)
  On.TriggerEnter().Do(Debug.Log("hit at ", Time.Tick()))
end)
Child("sword", "Sword").At(Vector2(2, 0))
On.Ready().Do(Prefab.Instantiate("Dummy").At(Vector2(-2, 0)))
On.PhysicsUpdate().Do(Transform.RotateBy(90))
--> hit at 2
