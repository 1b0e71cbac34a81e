--! ticks 4
--! at 3 reload edited.lua
--! stderr starts over at this loop
On.Ready().Do(ForEach { 7, 8 }.Do(While(Time.Tick().Below(9)).Do(Wait(0))))
--> 7
--> 8
--! file edited.lua
On.Ready().Do(ForEach { 7, 8 }.Do(While(Time.Tick().Below(4)).Do(Wait(0)), Debug.Log(Loop.Item())))
