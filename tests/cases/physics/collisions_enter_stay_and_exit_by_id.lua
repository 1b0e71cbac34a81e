--! ticks 4
Hitbox.Box(9, 1)
Hitbox.Box(9, 1)
Body { type = "kinematic" }
for _, name in ipairs { "A", "B" } do
  Script(name, function() Hitbox.Circle(1) Body { type = "static" } end)
end
On.Ready().Do(Prefab.Instantiate("B").Into(Var.b), Prefab.Instantiate("A").Into(Var.a), Prefab.Instantiate("B"))
On.After(3 / 60).Do(Object.Destroy(Var.b), Object.Disable(Var.a))
On.After(4 / 60).Do(Object.Enable(Var.a))
On.CollisionEnter().Do(Debug.Log(Time.Tick(), " enter ", Collision.Other().Id()))
On.CollisionStay().With("A").Do(Debug.Log(Time.Tick(), " stay ", Collision.Other().Id()))
On.CollisionExit().Do(Debug.Log(Time.Tick(), " exit ", Collision.Other()))
--> 1 enter 2
--> 1 enter 3
--> 1 enter 4
--> 2 stay 3
--> 3 exit none
--> 3 exit A
--> 4 enter 3
