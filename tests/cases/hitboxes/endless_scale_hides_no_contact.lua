Script("Zone", function()
  Hitbox.Circle(1)
  On.TriggerEnter().With("Dot").Do(Debug.Log("touched ", Trigger.Other().Id()))
end)
Script("Dot", function() Hitbox.Circle(0) end)
On.Ready().Do(
  Prefab.Instantiate("Zone"),
  Prefab.Instantiate("Dot"),
  Prefab.Instantiate("Dot").Into(Var.endless),
  Var.endless.Do(Transform.SetScale(1 / 0)))
--> touched 3
