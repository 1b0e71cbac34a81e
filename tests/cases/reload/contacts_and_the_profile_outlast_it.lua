--! ticks 3
--! at 2 reload edited.lua
Profile.best = 0
Script("Wall", function() Hitbox.Circle(1) end)
Hitbox.Circle(1)
On.Ready().Do(Prefab.Instantiate("Wall"), Profile.best.Set(7))
On.TriggerEnter().Do(Debug.Log("enter"))
--> enter
--> stay 7
--> stay 7
--! file edited.lua
Profile.best = 0
Script("Earlier")
Script("Wall", function() Hitbox.Circle(1) end)
Hitbox.Circle(1)
On.TriggerEnter().Do(Debug.Log("enter"))
On.TriggerStay().With("Wall").Do(Debug.Log("stay ", Profile.best))
