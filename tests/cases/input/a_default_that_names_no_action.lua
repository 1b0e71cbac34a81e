--! stderr main.lua:3: warning: unknown input action 'Jmup'; did you mean 'Jump'?
Var.action = "Jmup"
On.Input(Var.action).Do(Debug.Log("heard"))
