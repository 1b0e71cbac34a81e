-- More shared writes than a batch can queue. The sum depends on their order.
GVar.sum = 0
Script("Talker", function()
  On.Ready().Do(For(200).Do(GVar.sum.Set(Object.Self().Id() * Loop.Index() - GVar.sum)))
end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Talker")))
On.Update().Do(Debug.Log(GVar.sum))
--> 4545000
