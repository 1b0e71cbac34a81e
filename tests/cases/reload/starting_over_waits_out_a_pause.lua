--! ticks 6
--! at 3 reload edited.lua
--! stderr starts over
On.Ready().Do(Time.Pause(), Forever().Do(Wait(10)))
--> 5
--! file edited.lua
On.Ready().Do(Time.Pause(), Forever().Do(Debug.Log(Time.Tick()), Wait(10)))
When.Reloaded().Do(Wait(2 / 60).Unscaled(), Time.Resume())
