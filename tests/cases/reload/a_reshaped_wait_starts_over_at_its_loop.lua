--! ticks 12
--! at 4 reload edited.lua
--! stderr edited.lua:2: note: On.Ready#1 has changed, so it starts over at this loop, in 1 object of 'Main'
On.Ready().Do(Debug.Log("begin"), Local.home.Set(7), Forever().Do(Debug.Log("old ", Local.home), Wait(10)))
--> begin
--> old 7
--> new 4 73
--> new 10 74
--! file edited.lua
Local.fresh = 3
On.Ready().Do(Debug.Log("begin"), Local.home.Set(8), Forever().Do(
  Debug.Log("new ", Time.Tick(), " ", Local.home, Local.fresh), Wait(0.1), Local.fresh.Increment()))
