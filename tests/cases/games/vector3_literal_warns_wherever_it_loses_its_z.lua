--! stderr main.lua:9: warning: this Vector3 loses its z
--! stderr main.lua:10: warning: this Vector3 loses its z
--! stderr main.lua:11: warning: this Vector3 loses its z
--! stderr main.lua:12: warning: this Vector3 loses its z
--! stderr main.lua:13: warning: this Vector3 loses its z
--! stderr main.lua:14: warning: this Vector3 loses its z
Script("Dot", function() Var.goal = Vector2.zero; On.Ready().Do(Debug.Log(Transform.Position(), Var.goal)) end)
Body { gravityScale = 0 }
Hitbox.Circle(1).At(Vector3(0, 1, 1))
On.Ready().Do(Transform.Move(Vector3.forward), Debug.Log(Transform.Position()))
On.Ready().Do(Prefab.Instantiate("Dot").At(Vector3(1, 2, 3))
  .With { goal = Vector3(4, 5, 6) })
On.Ready().Do(Physics.SetVelocity(Vector3(1, 2, 3)), Debug.Log(Physics.Velocity()))
On.Ready().Do(Physics.AddImpulse(1, 2, 3), Debug.Log(Physics.Velocity()))
--> (0, 0)
--> (1, 2)
--> (2, 4)
--> (1, 2)(4, 5)
