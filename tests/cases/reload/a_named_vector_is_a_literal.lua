--! ticks 6
--! at 3 reload edited.lua
On.Ready().Do(Wait(0.1), Debug.Log(Vector2.up, Vector2.left, Vector3.back))
--> (0, -1)(3, 4)(0, 0, 0)
--! file edited.lua
On.Ready().Do(Wait(0.1), Debug.Log(Vector2.down, Vector2(3, 4), Vector3.zero))
