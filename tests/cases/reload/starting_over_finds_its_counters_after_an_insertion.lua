--! ticks 9
--! at 4 reload edited.lua
--! stderr starts over at this loop
On.Ready().Do(For(4).Do(Local.n.Set(0), While(Local.n.Below(2)).Do(Wait(0), Local.n.Increment()),
  Debug.Log("wave ", Loop.Index())), Debug.Log("end"))
--> wave 1
--> wave 2
--> wave 3
--> wave 4
--> end
--! file edited.lua
On.Ready().Do(For(2).Do(Wait(0.1)), For(4).Do(Local.n.Set(0), While(Local.n.Below(2)).Do(Wait(0), Local.n.Increment()),
  Debug.Log("wave ", Loop.Index())), Debug.Log("end"))
