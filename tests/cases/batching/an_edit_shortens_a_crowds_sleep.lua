--! ticks 8
--! at 4 reload edited.lua
Script("Sleeper", function()
  Var.delay = 100
  On.After(Var.delay).Do(GVar.woken.Increment())
end)
On.Ready().Do(For(130).Do(Prefab.Instantiate("Sleeper")))
When.Changed(GVar.woken).Do(Debug.Log(GVar.woken, " at ", Time.Tick()))
--> 130 at 6
--! file edited.lua
Script("Sleeper", function()
  Var.delay = 0.1
  On.After(Var.delay).Do(GVar.woken.Increment())
end)
When.Changed(GVar.woken).Do(Debug.Log(GVar.woken, " at ", Time.Tick()))
