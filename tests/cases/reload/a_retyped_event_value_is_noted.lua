--! ticks 7
--! at 1 key Space down
--! at 3 reload edited.lua
--! stderr is new or has changed its type, so On.Input("Jump").IsPressed#1 goes on with it reset
On.Input("Jump").IsPressed().Do(Wait(0.1), Debug.Log(Input.Value()))
--> (0, 0)
--! file edited.lua
Input.Vector("Jump", "keys:wasd")
On.Input("Jump").IsPressed().Do(Wait(0.1), Debug.Log(Input.Value()))
