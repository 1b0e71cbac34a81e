--! ticks 9
--! at 4 reload edited.lua
local m = StateMachine("M")
m.State("A").To("B").After(0)
m.State("B").Args { speed = 1, given = 1 }.Enter(Wait(0.1), Debug.Log("old"))
On.After(2 / 60).Do(m.Switch("B", { given = 5 }))
--> new
--> 9 35
--! file edited.lua
local m = StateMachine("M")
m.State("First").Enter(Wait(1), Debug.Log("first")).To("B").After(1)
m.State("B").Args { given = 2, speed = 3 }.Enter(Wait(9), Debug.Log("new")).To("C").After(7 / 60)
  .Exit(Debug.Log(Time.Tick(), " ", State.Arg.speed, State.Arg.given))
m.State("C")
