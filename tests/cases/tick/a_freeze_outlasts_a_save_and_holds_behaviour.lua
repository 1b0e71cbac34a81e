--! ticks 6
--! resume 2
Game { rate = 10 }
Action("A").Duration(0.2).End(Debug.Log("end ", Time.Tick()))
BehaviorTree("T").Root(Tree.Task(Debug.Log("task ", Time.Tick()), Wait(0.1), Debug.Log("woke ", Time.Tick()), Wait(9)))
On.Ready().Do(Action.Activate("A"))
On.After(0.1).Do(Time.Freeze(0.3), Var.n.Increment())
When.Changed(Time.Tick()).Do(Debug.Log("late ", Time.Tick(), " ", Var.n))
--> task 1
--> late 1 1
--> end 5
--> woke 5
--> late 5 1
--> late 6 1
