-- The state that the games in tests/fixtures lack: bodies, joints, a build under way, a target, undo and a crowd.
local flat = Game.Arg.space ~= "3d"
Game { id = flat and "works" or "works-3d", space = flat and "2d" or "3d" }
Input.Sequence("Dash", "Move.right", "Jump")

local function part(name)
  Script(name, function()
    Var.color, Var.label, Var.lit, Var.marks = Color("#fff"), "", false, List("vector2", 2)
    Hitbox.Box(2, 0.5)
    if flat then
      Body {}
      On.JointBroken().Do(Debug.Log(Joint.Other(), Joint.Socket()))
      On.CollisionStay().Do(Var.color.Set(Color(Collision.Normal().x, 0, 0)))
    end
    Socket("hole", "hole", { at = Vector2(-1, 0) })
    Socket("pin", "pin", { at = Vector2(1, 0) })
    Build.Part("color", "label", "lit", "marks")
    Build.Symmetry(180)
    On.Input("Jump").IsPressed().Do(Debug.Log(Joint.Angle("hole"), Socket.Partner("pin"), Socket.Match()))
  end)
end
part("Strip")
part("Wheel")

Script("Midge", function()
  Var.near = Object.None
  Hitbox.Circle(0.6)
  Draw.Text { text = Var.near, layer = Transform.Position().x }
  On.Update().Do(Var.near.Set(Object.Nearest("Midge")), Transform.MoveTowards(Var.near, 1), Transform.Rotate(9))
  On.TriggerExit().Do(Message.Send(Trigger.Other(), "Bye"))
  On.Message("Bye").Do(
    If(Message.Sender().Id().Below(Object.Self().Id())).Then(Transform.SetParent(Message.Sender())))
end)

Audio.Music("Theme", "theme.wav")
On.Ready().Do(Build.LoadFile("build.json").Every(0.03), Target.LoadFile("build.json"), Audio.Play("Theme"),
  For(9).Do(Prefab.Instantiate("Midge").At(Vector2(Loop.Index(), 1))), Camera.Shake(1, 1))
When.BuildLoaded().Do(Build.Remember(), Build.Save("auto"))
When.PartCorrect().Do(Debug.Log(Event.Object(), Target.Match(1), Target.Position(2)))
On.Input("Move").IsPressed().Do(
  History.Record("Cut").Do(Object.Destroy(Object.First("Wheel"))), Wait(0), History.Undo())
On.Input("Dash").IsPressed().Do(Build.Restore())
On.Message("Open").Do(Build.LoadFile("other.json"), Target.LoadFile("other.json"))
On.Message("Unfold").Do(Build.LoadFile("other.json").Every(0.01))
Message.Declare("Open")
Message.Declare("Unfold")
