Script("Foe", function()
  On.Disable().Do(Debug.Log("off"))
  On.Ready().Do(Debug.Log("ready"))
  On.Update().Do(Debug.Log("never"))
end)
On.Ready().Do(Object.Disable(Prefab.Instantiate("Foe")))
--> ready
--> off
