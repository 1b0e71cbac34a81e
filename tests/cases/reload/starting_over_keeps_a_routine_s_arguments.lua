--! ticks 4
--! at 3 reload edited.lua
--! stderr starts over at this loop
local beat = Routine("Beat(number n)", Forever().Do(Wait(0), Debug.Log("old ", Routine.Arg.n)))
On.Ready().Do(beat.Run(Time.Tick() + 7))
On.Ready().Do(Forever().Do(Wait(9)))
--> old 7
--> old 7
--> new 7
--> moved
--> new 7
--! file edited.lua
local beat = Routine("Beat(number n)", Forever().Do(Debug.Log("new ", Routine.Arg.n), Wait(0)))
On.Ready().Do(beat.Run(Time.Tick() + 7))
On.Ready().Do(Routine("Moved()", Forever().Do(Debug.Log("moved"), Wait(9))).Run())
