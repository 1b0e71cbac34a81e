--! ticks 3
--! at 1 key Space down
--! stderr main.lua:6: warning: unknown input action 'Jmup'; did you mean 'Jump'?
Var.action = ""
On.Update().Do(Var.action.Set("Jmup"))
On.Input(Var.action).Do(Debug.Log("heard"))
