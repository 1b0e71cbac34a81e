--! ticks 3
Game { gravity = Vector2.zero, rate = 100 }
Body { mass = 4 }
local log = Debug.Log(Math.Round(Physics.Velocity(), 9))
On.Ready().Do(Physics.AddImpulse(8, 0), log, Physics.AddImpulse(Vector2(0, 2)), log)
On.Ready().Do(Physics.SetVelocity(1, 1, 0), Physics.AddForce(400, 0), Physics.AddForce(0, 800), log)
On.LateUpdate().Do(log)
--> (2, 0)
--> (2, 0.5)
--> (1, 1)
--> (2, 3)
--> (2, 3)
--> (2, 3)
