--! ticks 3
Script("Foe", function()
  On.Update().Do(Debug.Log("update ", Time.Tick()))
  On.Disable().Do(Debug.Log("off ", Time.Tick()))
  On.Enable().Do(Debug.Log("on ", Time.Tick()))
end)
On.Ready().Do(Prefab.Instantiate("Foe").Into(Var.foe))
On.Update().Do(If(Time.Tick().Below(3)).Then(Object.Disable(Var.foe)).Else(Object.Enable(Var.foe)))
--> off 1
--> update 3
--> on 3
