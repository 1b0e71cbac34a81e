Script("Foe", function()
  On.Update().Do(Debug.Log("still here"))
  On.LateUpdate().Do(Debug.Log("never"))
  On.Destroy().Do(Debug.Log("gone"))
end)
On.Ready().Do(Prefab.Instantiate("Foe").Into(Var.foe))
On.Update().Do(Object.Destroy(Var.foe), Object.Destroy(Var.foe), Debug.Log(Var.foe.Exists(), Object.Count("Foe")))
--> true1
--> still here
--> gone
