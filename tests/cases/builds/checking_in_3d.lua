--! ticks 25
Game { space = "3d" }
local symmetries = {
  Bracket = {},
  Strip = { { 180, Vector3.up } },
  Cone = { { 0, Vector3.right } },
  Wheel = { { 0, Vector3.right }, { 180, Vector3.up } },
  Cube = { { 90 }, { 90, Vector3.up } },
  Ball = { { 0 }, { 90, Vector3.up } },
}
-- The parts hang from a tilted frame, so their own axes are not the world's.
Script("Frame", function() end)
local spawns, marks = {}, {}
for i, name in ipairs { "Bracket", "Strip", "Cone", "Wheel", "Cube", "Ball" } do
  Script(name, function()
    Build.Part()
    for _, symmetry in ipairs(symmetries[name]) do Build.Symmetry(table.unpack(symmetry)) end
  end)
  spawns[i] = Prefab.Instantiate(name).ChildOf(Var.pivot)
  marks[i] = IfElse(Target.IsCorrect(Object.First(name)), " yes", " no")
end
local function try(pitch, yaw, roll)
  return {
    Var.frame.Do(Transform.SetRotation(0)), Wait(0),
    Var.pivot.Do(Transform.SetRotation(Rotation(pitch, yaw, roll))), Wait(0),
    Var.frame.Do(Transform.SetRotation(Rotation(20, 30, 40))), Wait(0), Debug.Log(table.unpack(marks)),
  }
end
On.Ready().Do(
  Prefab.Instantiate("Frame").At(Vector3(1, 2, 3)).Into(Var.frame),
  Prefab.Instantiate("Frame").ChildOf(Var.frame).Into(Var.pivot), spawns, Wait(0),
  Var.frame.Do(Transform.SetRotation(Rotation(20, 30, 40))), Target.Capture(), Wait(0),
  try(0, 360, 0), try(0, 180, 0), try(37, 0, 0), try(0, 0, 180), try(90, 90, 0), try(10, 20, 30), try(0, 4, 0),
  Var.frame.Do(Transform.MoveBy(Vector3(0, 0, 0.2))), Wait(0), Debug.Log(Target.CorrectCount(), Target.Position(6)))
-->  yes yes yes yes yes yes
-->  no yes no yes yes yes
-->  no no yes yes no yes
-->  no no no yes yes yes
-->  no no no no yes yes
-->  no no no no no yes
-->  yes yes yes yes yes yes
--> 0(1, 2, 3)
