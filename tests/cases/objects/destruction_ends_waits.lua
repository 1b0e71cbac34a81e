--! ticks 5
Script("Foe", function() On.Ready().Do(Wait(2 / 60), Debug.Log(Time.Tick())) end)
On.Ready().Do(Prefab.Instantiate("Foe").Into(Var.foe), Wait(0), Object.Destroy(Var.foe),
  Wait(0), Prefab.Instantiate("Foe"))
--> 4
