--! ticks 2
--! at 2 reload edited.lua
Animation.Clip("x", { frames = { 1, 2 } })
local m = StateMachine("M")
m.State("A").Animation("x")
m.State("B").In("A")
On.Update().Do(Debug.Log(Animation.Current()))
--> x
--> y
--! file edited.lua
Animation.Clip("y", { frames = { 1, 2 } })
local m = StateMachine("M")
m.State("A").Animation("y")
m.State("B").In("A")
On.Update().Do(Debug.Log(Animation.Current()))
