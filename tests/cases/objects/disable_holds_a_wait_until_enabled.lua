--! ticks 9
Script("Foe", function() On.Ready().Do(Object.Disable(), Wait(0), Debug.Log(Time.Tick())) end)
On.Ready().Do(Prefab.Instantiate("Foe").Into(Var.foe))
On.After(5 / 60).Do(Object.Enable(Var.foe))
--> 6
