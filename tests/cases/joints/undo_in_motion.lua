-- The engine follows: a motor of 60 degrees a second turns the arm only while both parts exist and it is on.
--! ticks 181
Script("Post", function()
  Body { type = "static" }
  Socket("pin", "pin")
end)
Script("Arm", function()
  Hitbox.Box(2, 0.2)
  Body {}
  Socket("end", "hole", { at = Vector2(-1, 0) })
end)
local function step(...) return History.Record("").Do(...) end
local show = {
  Wait(0.5),
  Debug.Log(Math.Round(Socket.Position(GVar.arm, "end"), 2), " ", Math.Round(Joint.Angle(GVar.arm, "end") / 5) * 5),
}
On.Ready().Do(
  step(Prefab.Instantiate("Post").Into(GVar.post), Prefab.Instantiate("Arm").Into(GVar.arm),
    GVar.arm.Do(Socket.Snap("end", GVar.post, "pin"), Joint.Hinge("end", GVar.post, "pin", { speed = 60 }))), show,
  step(Object.Destroy(GVar.arm)), Wait(0.5), History.Undo(), show,
  step(GVar.arm.Do(Joint.SetMotor("end", 0))), show,
  History.Undo(), show,
  History.Undo(), History.Redo(), show)
--> (0, 0) 30
--> (0, 0) 60
--> (0, 0) 60
--> (0, 0) 90
--> (0, 0) 120
