--! ticks 6
--! at 3 reload edited.lua
--! stderr edited.lua:2: note: On.Ready#1 has changed, so it starts over at this loop
On.Ready().Do(For(1).Do(Wait(0)), While(Time.Tick().Below(100)).Do(Wait(0.05)))
--> round 1
--> round 2
--> round 3
--> end
--! file edited.lua
On.Ready().Do(Debug.Log("not again"),
  For(3).Do(
    While(Time.Tick().Below(6)).Do(Wait(0)), Debug.Log("round ", Loop.Index())),
  Debug.Log("end"))
