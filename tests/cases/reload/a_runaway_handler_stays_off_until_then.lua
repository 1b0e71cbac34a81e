--! ticks 4
--! at 4 reload edited.lua
--! exit 1
--! stderr While ran ten million rounds
On.Update().Do(Debug.Log(Time.Tick()), While(Time.Tick().Is(1)).Do())
--> 1
--> 4
--! file edited.lua
On.Update().Do(Debug.Log(Time.Tick()), While(Time.Tick().Is(1)).Do())
