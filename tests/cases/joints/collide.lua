-- Joined bodies pass through each other unless the joint says otherwise, and a destroyed part frees its partner.
--! ticks 6
Game { gravity = Vector2(0, 0) }
Hitbox.Circle(1)
Body {}
Socket("pin", "pin")
Script("Wheel", function()
  Hitbox.Circle(1)
  Body {}
  Socket("hub", "hole", { at = Vector2(-1, 0) })
end)
On.CollisionEnter().Do(Debug.Log("touch ", Joint.Option("pin", "collide")))
On.Ready().Do(
  Prefab.Instantiate("Wheel").At(Vector2(1, 0)).Into(Var.wheel), Joint.Hinge("pin", Var.wheel, "hub"),
  Wait(2 / 60), Joint.Remove("pin"), Joint.Hinge("pin", Var.wheel, "hub", { collide = true }),
  Wait(2 / 60), Var.wheel.Do(Object.Destroy()), Wait(0), Debug.Log(Socket.IsFree("pin")))
--> touch 1
--> true
