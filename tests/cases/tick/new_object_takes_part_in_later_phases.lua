Script("Foe", function()
  On.Update().Do(Debug.Log("update"))
  On.PhysicsUpdate().Do(Debug.Log("physics"))
  On.LateUpdate().Do(Debug.Log("late"))
end)
On.Update().Do(Prefab.Instantiate("Foe"))
--> physics
--> late
