Script("Prey", function() Var.hp = 7 end)
Script("Rock", function() Var.hp = "hard" end)
local m = StateMachine("M")
m.State("Look").To("Hunt", { prey = Object.First("Prey") })
m.State("Hunt").Args { prey = Object.None }.Enter(Debug.Log(State.Arg.prey, " ", State.Arg.prey.Var.hp + 1))
On.Ready().Do(Prefab.Instantiate("Prey"))
--> Prey 8
