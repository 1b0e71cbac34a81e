--! ticks 3
Script("Spark", function()
  Action("Burn").Duration(2 / 60).End(Debug.Log("never")).Canceled(Debug.Log("never")).Finally(Debug.Log("never"))
  On.Ready().Do(Action.Activate("Burn"))
  On.Update().Do(Object.Destroy())
  On.Destroy().Do(Debug.Log(Action.IsActive("Burn")))
end)
On.Ready().Do(Prefab.Instantiate("Spark"))
--> true
