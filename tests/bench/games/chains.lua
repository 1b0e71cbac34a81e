-- For building.c: chains of hinged strips, loaded again on every fourth tick and then checked against themselves.
local LENGTH, LOADS = 50, 8

Game { gravity = Vector2(0, 0) }

Script("Strip", function()
  Var.color = Color("#4cf")
  Socket("left", "hole", { at = Vector2(-1, 0) })
  Socket("right", "pin", { at = Vector2(1, 0) })
  Build.Part("color")
  Build.Symmetry(180)
  if Game.Arg.bodies == 1 then
    Hitbox.Box(1.8, 0.2)
    Body {}
  end
end)

local index = Loop.Index() - 1
On.Ready().Do(
  For(Game.Arg.parts).Do(
    Prefab.Instantiate("Strip").At(Vector2(index % LENGTH * 2, index // LENGTH)).Into(Local.new),
    If((index % LENGTH).Above(0)).Then(Local.new.Do(Joint.Hinge("left", Local.last, "right", { min = -30, max = 30 }))),
    Local.last.Set(Local.new)),
  Build.Save("chains"),
  Wait(0),
  For(LOADS).Do(Build.Load("chains"), Wait(4 / 60)),
  Time.Pause(),
  Target.Load("chains"))

GVar.loads, GVar.joints = 0, 0
When.BuildLoaded().Do(GVar.loads.Increment())
When.Quit().Do(
  ForEach("Strip").Do(If(Not(Socket.IsFree(Loop.Item(), "left"))).Then(GVar.joints.Increment())),
  Debug.Log(GVar.loads * (GVar.joints + Target.CorrectCount())))
