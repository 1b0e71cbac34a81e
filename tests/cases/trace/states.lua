--! args --trace
--! ticks 4
local ai = StateMachine("AI")
ai.State("Idle").Exit(Debug.Log("exit")).To("Moving").After(2 / 60)
ai.State("Moving")
ai.State("Walk").In("Moving").Enter(Debug.Log("enter"),
  ai.Switch("Run"))
ai.State("Run").In("Moving")
local mood = PriorityMachine("Mood")
mood.State("Calm", 1)
mood.State("Angry", 2)
On.Update().Do(If(Time.Tick().Is(3)).Then(mood.Push("Angry"), mood.Push("Calm")))
On.Update().Do(If(Time.Tick().Is(4)).Then(mood.Pop("Angry"),
  mood.Pop("Calm")))
--> [tick 0] Main#1 state AI: (none) -> Idle (main.lua:3)
--> [tick 2] Main#1 state AI: Idle -> Walk (main.lua:4)
--> exit
--> enter
--> [tick 2] Main#1 state AI: Walk -> Run (main.lua:7)
--> [tick 3] Main#1 state Mood: (none) -> Angry (main.lua:12)
--> [tick 4] Main#1 state Mood: Angry -> Calm (main.lua:13)
--> [tick 4] Main#1 state Mood: Calm -> (none) (main.lua:14)
