--! exit 1
--! stderr main.lua:10: error: this On.Message handler waits
--! stderr main.lua:11: error: this On.TriggerEnter handler waits
--! stderr main.lua:12: error: this On.TriggerStay handler waits
--! stderr main.lua:13: error: this On.TriggerExit handler waits
--! stderr main.lua:14: error: this On.Collision handler waits
--! stderr main.lua:15: error: this On.CollisionStay handler waits
--! stderr main.lua:16: error: this On.CollisionExit handler waits
Hitbox.Circle(1); Body {}; Message.Declare("Hi")
On.Message("Hi").Do(If(Time.IsPaused()).Then(Wait(1)))
On.TriggerEnter().Do(WaitUntil(Time.IsPaused()))
On.TriggerStay().Do(Tween(Transform.Position(), Vector2.up, 1))
On.TriggerExit().Do(Wait(1))
On.Collision().Do(Wait(1))
On.CollisionStay().Do(Wait(1).Unscaled())
On.CollisionExit().Do(For(2).Do(Wait(1)))
