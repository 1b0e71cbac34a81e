--! ticks 3
Script("Cell", function()
  On.Ready().Do(For(3).Do(GVar.sum.Add(Call(function(_, i) return i * i end, Loop.Index()).Returns("number")), Wait(0)))
end)
On.Ready().Do(For(20).Do(Prefab.Instantiate("Cell")))
When.Quit().Do(Debug.Log(GVar.sum))
--> 280
