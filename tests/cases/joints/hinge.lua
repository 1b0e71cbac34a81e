-- A hinge stops at its limit, and a motor turns at its speed if it has the torque.
--! ticks 121
Script("Post", function()
  Body { type = "static" }
  Socket("pin", "pin")
end)
Script("Arm", function()
  Hitbox.Box(2, 0.2)
  Body {}
  Socket("end", "hole", { at = Vector2(-1, 0) })
end)
local function arm(name, x, options)
  return Prefab.Instantiate("Post").At(Vector2(x, 0)).Into(Local.post),
    Prefab.Instantiate("Arm").Into(Var[name]),
    Var[name].Do(Socket.Snap("end", Local.post, "pin"), Joint.Hinge("end", Local.post, "pin", options))
end
local function angle(name) return Math.Round(Joint.Angle(Var[name], "end")) end
On.Ready().Do(arm("limited", 0, { min = -30, max = 10 }))
On.Ready().Do(arm("driven", 10, { speed = 45 }))
-- Holding the arm level takes a torque of 9.81.
On.Ready().Do(arm("strong", 20, { speed = 0, torque = 10 }))
On.Ready().Do(arm("weak", 30, { speed = 0, torque = 9, min = -20 }))
On.After(1).Do(Debug.Log(angle("driven")), Var.driven.Do(Joint.SetMotor("end", -90)))
On.After(2).Do(Debug.Log(angle("limited"), " ", angle("driven"), " ", angle("strong"), " ", angle("weak")))
--> 44
--> -30 -46 0 -20
