--! ticks 2
--! at 2 reload edited.lua
--! stderr all transforms are reset
--! stderr the rate has changed from 60 to 30
Var.n = 0
On.Ready().Do(Transform.SetPosition(Vector2(1, 2)), Var.n.Set(3))
--> (0, 0, 0)(1, 1, 1)3
--! file edited.lua
Game { space = "3d", rate = 30 }
Var.n = 0
On.Update().Do(Debug.Log(Transform.Position(), Transform.Scale(), Var.n))
