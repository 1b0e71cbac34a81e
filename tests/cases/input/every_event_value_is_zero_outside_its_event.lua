--! stderr main.lua:7: warning: Input.Direction() reads zero here
--! stderr main.lua:8: warning: Input.IsPressed() reads zero here
--! stderr main.lua:9: warning: Input.Player() reads zero here
--! stderr main.lua:10: warning: Event.Object() reads zero here
--! stderr main.lua:11: warning: Trigger.Other() reads zero here
--! stderr main.lua:12: warning: Collision.Normal() reads zero here
On.Ready().Do(Debug.Log(Input.Direction(), Input.Magnitude()))
On.Ready().Do(Debug.Log(Input.IsPressed(), Input.IsHeld(), Input.IsReleased()))
On.Ready().Do(Debug.Log(Input.Player()))
On.Ready().Do(Debug.Log(Event.Object(), Event.HitPoint(), Event.Amount()))
On.Ready().Do(Debug.Log(Trigger.Other(), Trigger.Point()))
On.Ready().Do(Debug.Log(Collision.Normal(), Collision.Other(), Collision.Point(), Collision.Damage()))
--> (0, 0)0
--> falsefalsefalse
--> 0
--> none(0, 0)0
--> none(0, 0)
--> (0, 0)none(0, 0)0
