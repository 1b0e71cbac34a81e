--! ticks 3
local m = StateMachine("M")
m.State("A").Args { speed = 1, label = "plain", to = Vector2(0, 0) }
  .Enter(Debug.Log(State.Arg.speed, " ", State.Arg.label, " ", State.Arg.to))
  .Exit(Debug.Log("left with ", State.Arg.speed))
On.After(1 / 60).Do(m.Switch("A", { speed = Time.Tick() + 8, to = Vector2(1, 2) }))
On.After(2 / 60).Do(m.Switch("A", { label = "fancy" }))
--> 1 plain (0, 0)
--> left with 1
--> 9 plain (1, 2)
--> left with 9
--> 1 fancy (0, 0)
