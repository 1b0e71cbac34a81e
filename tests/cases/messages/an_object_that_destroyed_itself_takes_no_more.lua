Script("Slime", function()
  On.DamageTaken().Do(GVar.hits.Increment(), If(Event.Amount().Above(1)).Then(Object.Destroy()))
end)
On.Ready().Do(For(20).Do(Prefab.Instantiate("Slime")))
On.Update().Do(ForEach("Slime").Do(For(3).Do(Object.Damage(Loop.Item(), Loop.Index()))))
When.Quit().Do(Debug.Log(GVar.hits, " ", Object.Count("Slime")))
--> 40 0
