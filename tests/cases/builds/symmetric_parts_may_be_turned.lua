--! ticks 12
local symmetries = { Bracket = 360, Strip = 180, Seven = 51.43, Wheel = 0 }
local names = { "Bracket", "Strip", "Seven", "Wheel" }
local spawns, turns, marks = {}, {}, {}
for i, name in ipairs(names) do
  Script(name, function()
    Build.Part()
    Build.Symmetry(symmetries[name])
  end)
  spawns[i] = Prefab.Instantiate(name).Facing(Vector2.up)
  turns[i] = Object.First(name).Do(Transform.SetRotation(90 + Loop.Item()))
  marks[i] = IfElse(Target.IsCorrect(Object.First(name)), " yes", " no")
end
Var.angles = List("number", 9, { 0, 180, -180, 90, 360 * 3 / 7, 725, 5.1, 174.9, -5 })
On.Ready().Do(spawns, Target.Capture(), Wait(0), ForEach(Var.angles).Do(turns, Wait(0), Debug.Log(table.unpack(marks))))
-->  yes yes yes yes
-->  no yes no yes
-->  no yes no yes
-->  no no no yes
-->  no no yes yes
-->  yes yes yes yes
-->  no no no yes
-->  no no no yes
-->  yes yes yes yes
