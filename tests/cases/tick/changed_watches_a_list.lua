--! ticks 4
GVar.bag = List("text", 4, { "key" })
Script("Hud", function() When.Changed(GVar.bag).Do(GVar.redraws.Increment()) end)
On.Ready().Do(For(20).Do(Prefab.Instantiate("Hud")))
On.Update().Do(
  If(Time.Tick().Is(2)).Then(GVar.bag.Append("map")),
  If(Time.Tick().AtLeast(3)).Then(GVar.bag.SetAt(1, "coin"))
)
When.Changed(GVar.bag).Do(Debug.Log(GVar.bag, Time.Tick()))
When.Quit().Do(Debug.Log(GVar.redraws))
--> [key, map]2
--> [coin, map]3
--> 40
