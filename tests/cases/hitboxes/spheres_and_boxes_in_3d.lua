Game { space = "3d" }
Script("Ball", function() Hitbox.Circle(0.5) end)
Hitbox.Box(2, 1)
local function ball(x, y, z) return Prefab.Instantiate("Ball").At(Vector3(x, y, z)) end
On.Ready().Do(ball(0, 1.1, 0), ball(0, 0.9, 0), ball(0, 0, 1.4), ball(1.4, 0, 1.4))
On.TriggerEnter().Do(Debug.Log(Trigger.Other().Position()))
--> (0, 0.9, 0)
--> (0, 0, 1.4)
