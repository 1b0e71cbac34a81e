--! ticks 8
--! at 4 reload edited.lua
--! stderr starts over
On.Ready().Do(While(Time.Tick().Below(1)).Do(Wait(0)), For(3).Do(Var.n.Set(0), While(Var.n.Below(2)).Do(
  Wait(0), Var.n.Increment())))
--> 2 at 4
--> 2 at 5
--> 3 at 6
--> 3 at 7
--! file edited.lua
On.Ready().Do(While(Time.Tick().Below(1)).Do(Debug.Log("first"), Wait(0)), For(3).Do(Var.n.Set(0),
  While(Var.n.Below(2)).Do(Debug.Log(Loop.Index(), " at ", Time.Tick()), Wait(0), Var.n.Increment())))
