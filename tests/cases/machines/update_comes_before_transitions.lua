--! ticks 3
local m = StateMachine("M")
m.State("A").Update(Var.n.Increment(), Debug.Log("update ", Var.n)).Exit(Debug.Log("exit"))
  .To("B").When(Var.n.Is(2))
m.State("B").Enter(Debug.Log("B at ", Time.Tick())).Update(Debug.Log("B update at ", Time.Tick()))
--> update 1
--> update 2
--> exit
--> B at 2
--> B update at 3
