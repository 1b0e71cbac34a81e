--! ticks 3
--! at 1 key Space down
--! at 2 key J down
--! at 3 key Space up
--! at 3 key Space down
Script("Lever", function()
  Var.action = "Jump"
  On.Input(Var.action).IsPressed().Do(Debug.Log(Var.action, " ", Input.Value(), " ", Input.IsHeld(Var.action)))
end)
On.Ready().Do(Prefab.Instantiate("Lever"), Prefab.Instantiate("Lever").With { action = "Fire" })
--> Jump 1 true
--> Fire 1 true
--> Jump 1 true
