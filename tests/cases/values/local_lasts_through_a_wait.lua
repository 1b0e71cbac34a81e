--! ticks 3
Script("Cell", function()
  On.Ready().Do(Local.mine.Set(Vector2(Object.Self().Id() - 1, 1)), Wait(0), Wait(0), GVar.sum.Add(Local.mine))
end)
On.Ready().Do(For(100).Do(Prefab.Instantiate("Cell")))
When.Quit().Do(Debug.Log(GVar.sum))
--> (5050, 100)
