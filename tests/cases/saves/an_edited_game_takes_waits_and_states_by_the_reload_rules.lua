--! ticks 6
--! at 2 reload edited.lua
--! stderr starts over at this loop
local m = StateMachine("M")
m.State("A").To("B").After(0)
m.State("B")
On.Ready().Do(Wait(4 / 60), Debug.Log("old ", Time.Tick()))
On.Ready().Do(Forever().Do(Wait(9)))
On.After(0).Do(Save.Write("old"))
--> loop 2
--> loaded B
--> loop 2
--> new 4
--! file edited.lua
local m = StateMachine("M")
m.State("First").Enter(Debug.Log("never")).To("B").After(0)
m.State("B").Enter(Debug.Log("never"))
On.Ready().Do(Wait(9), Debug.Log("new ", Time.Tick()))
On.Ready().Do(Forever().Do(Debug.Log("loop ", Time.Tick()), Wait(9)))
When.Reloaded().Do(Wait(0), Save.Load("old"))
When.Loaded().Do(Debug.Log("loaded ", m.Current()))
