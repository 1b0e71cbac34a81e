--! ticks 50
Script("Post", function()
  Body { type = "static" }
  Socket("axle", "pin")
  Build.Part()
end)
Script("Arm", function()
  Var.paint = 1
  Hitbox.Box(2, 0.2)
  Body {}
  Socket("end", "hole", { at = Vector2(-1, 0) })
  Build.Part("paint")
end)
RunsWhilePaused()
local show = GVar.arm.Do(Debug.Log(Transform.Position(), Transform.Rotation(), Physics.Velocity(), Joint.Kind("end"),
  Joint.Option("end", "breakForce"), " ", GVar.arm.Var.paint, " ", Object.Count("Post"), " ", History.UndoLabel()))
local play = { Build.Remember(), Time.Resume(), Wait(0.3), GVar.arm.Var.paint.Set(2), Prefab.Instantiate("Post") }
local stop = { Build.Restore(), Time.Pause(), Wait(0) }
On.Ready().Do(
  Time.Pause(), Prefab.Instantiate("Post").Into(Var.post),
  History.Record("arm").Do(Prefab.Instantiate("Arm").At(Vector2(1, 0)).Into(GVar.arm)),
  Local.post.Set(Var.post),
  History.Record("hinge").Do(GVar.arm.Do(Joint.Hinge("end", Local.post, "axle", { breakForce = 0.01 }))),
  play, Var.fallen.Set(GVar.arm.Position()), Debug.Log(Var.fallen.y.Below(-0.1), Socket.IsFree(GVar.arm, "end")),
  stop, show,
  play, Debug.Log("the same again: ", GVar.arm.Position().Is(Var.fallen)), stop,
  History.Undo(), Wait(0), show,
  History.Undo(), Wait(0), Debug.Log(GVar.arm))
--> truetrue
--> (1, 0)0(0, 0)hinge0.01 1 1 hinge
--> the same again: true
--> (1, 0)0(0, 0)0 1 1 arm
--> none
