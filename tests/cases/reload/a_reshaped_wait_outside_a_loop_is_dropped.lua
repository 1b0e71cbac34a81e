--! ticks 30
--! at 5 reload edited.lua
--! at 2 key Space down
--! at 3 key Space up
--! at 7 key Space down
--! stderr edited.lua:1: note: On.Input("Jump").IsPressed#1 has changed or is gone, so its wait is dropped
--! stderr edited.lua:2: note: On.Ready#1 has changed
On.Input("Jump").IsPressed().Do(Wait(0.2), Debug.Log("old"))
On.Ready().Do(Forever().Do(Wait(0.2), Debug.Log("loop")))
--> new 19
--! file edited.lua
On.Input("Jump").IsPressed().Do(Wait(0.2), Debug.Log("new ", Time.Tick()))
On.Ready().Do(Wait(0.2), Debug.Log("no loop"))
