-- The square of their distance overflows.
Script("Zone", function()
  Hitbox.Circle(1)
  On.TriggerEnter().With("Ball").Do(Debug.Log("touched ", Trigger.Other().Id()))
end)
Script("Ball", function() Hitbox.Circle(1) end)
On.Ready().Do(
  Prefab.Instantiate("Zone"),
  Prefab.Instantiate("Ball"),
  Prefab.Instantiate("Ball").At(Vector2(1e200, 0)),
  Prefab.Instantiate("Ball").At(Vector2(0, 1e300)).Into(Var.giant),
  Var.giant.Do(Transform.SetScale(1e250)))
--> touched 3
