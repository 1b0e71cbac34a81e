--! ticks 4
local m = StateMachine("M")
m.State("Idle")
m.State("Roar").Args { loud = 1 }.Enter(Debug.Log("roar ", State.Arg.loud)).To("Idle").After(2 / 60)
BehaviorTree("T").Root(Tree.Sequence(Tree.State(m, "Roar", { loud = 3 }), Tree.Task(Debug.Log(Time.Tick()), Wait(9))))
--> roar 3
--> 3
