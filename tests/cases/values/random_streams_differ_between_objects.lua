GVar.seen = List("number", 300)
Script("Die", function()
  On.Ready().Do(Local.x.Set(Random.Range(0, 1)), If(Not(GVar.seen.Contains(Local.x))).Then(GVar.seen.Append(Local.x)))
end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Die")))
When.Quit().Do(Debug.Log(GVar.seen.Count()))
--> 300
