--! ticks 8
--! at 3 reload edited.lua
On.DamageTaken().Restart().Do(Wait(0.1), Debug.Log("old ", Event.Amount()))
On.Ready().Do(Object.Damage(Object.Self(), 4))
--> new 4
--! file edited.lua
On.DamageTaken().Restart().Do(Wait(5), Debug.Log("new ", Event.Amount()))
On.Ready().Do(Object.Damage(Object.Self(), 5))
