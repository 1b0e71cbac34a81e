--! ticks 5
StateMachine("M").State("A").Update(Debug.Log(Time.Tick()), Wait(2 / 60))
--> 1
--> 3
--> 5
