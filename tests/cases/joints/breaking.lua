-- A fixed joint keeps its angle, and breaks under more than its force or torque. Both parts hear of it.
--! ticks 61
Script("Wall", function()
  Body { type = "static" }
  Socket("peg", "pin")
  On.JointBroken().Do(Debug.Log("wall ", Transform.Position().x, " ", Joint.Socket(), " ", Joint.OtherSocket()))
end)
Script("Shelf", function()
  Hitbox.Box(4, 0.2)
  Body {}
  Socket("end", "hole", { at = Vector2(-2, 0) })
  On.JointBroken().Do(Debug.Log("shelf ", Joint.Other(), " ", Socket.IsFree(Joint.Socket())))
end)
local function shelf(x, options)
  return Prefab.Instantiate("Wall").At(Vector2(x, 0)).Into(Local.wall),
    Prefab.Instantiate("Shelf").Into(Local.shelf),
    Local.shelf.Do(Socket.Snap("end", Local.wall, "peg", 60), Joint.Fixed("end", Local.wall, "peg", options)),
    Wait(1),
    Debug.Log(x, " ", Joint.Kind(Local.shelf, "end").Is("fixed"), " ", Local.shelf.Position().y.Above(1.7))
end
-- Each shelf weighs 9.81, one unit from the wall.
On.Ready().Do(shelf(0, { breakForce = 10, breakTorque = 10 }))
On.Ready().Do(shelf(10, { breakForce = 9.5 }))
On.Ready().Do(shelf(20, { breakTorque = 9.5 }))
--> wall 10 peg end
--> wall 20 peg end
--> shelf Wall true
--> shelf Wall true
--> 0 true true
--> 10 false false
--> 20 false false
