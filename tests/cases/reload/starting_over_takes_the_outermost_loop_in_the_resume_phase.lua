--! ticks 3
--! at 3 reload edited.lua
--! at 3 key Space down
--! stderr starts over at this loop
On.Ready().Do(Forever().Do(While(Time.Tick().Below(99)).Do(Wait(9))))
--> reloaded
--> outer 3
--> inner
--> input
--! file edited.lua
On.Input("Jump").Do(Debug.Log("input"))
On.Ready().Do(Debug.Log("never"), Forever().Do(
  Debug.Log("outer ", Time.Tick()), While(Time.Tick().Below(99)).Do(Debug.Log("inner"), Wait(9))
))
When.Reloaded().Do(Debug.Log("reloaded"))
