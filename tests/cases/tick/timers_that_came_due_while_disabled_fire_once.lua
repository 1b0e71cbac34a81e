--! ticks 8
Game { rate = 10 }
Script("Foe", function()
  On.Every(0.2).Do(Debug.Log("every ", Time.Tick()))
  On.After(0.3).Do(Debug.Log("after ", Time.Tick()))
end)
On.Ready().Do(Prefab.Instantiate("Foe").Into(Var.foe), Object.Disable(Var.foe), Wait(0.7), Object.Enable(Var.foe))
--> every 7
--> after 7
--> every 8
