--! exit 1
--! stderr main.lua:9: error: Main cannot be a part
--! stderr main.lua:11: error: a symmetry is a whole share of 360 degrees
--! stderr main.lua:12: error: in "2d" parts turn only about z
--! stderr main.lua:13: error: a symmetry's axis needs a direction
--! stderr main.lua:15: error: a tolerance is a distance from 0
--! stderr main.lua:16: error: the game has a Target.Tolerance already, at

Build.Part()
Script("Peg", function()
  Build.Symmetry(100)
  Build.Symmetry(180, Vector3.up)
  Build.Symmetry(180, Vector3.zero)
end)
Target.Tolerance(-1, 5)
Target.Tolerance(1, 5)
