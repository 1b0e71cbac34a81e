--! exit 1
--! stderr main.lua:7: error: with the script's other symmetries this makes more than 720
Game { space = "3d" }
Script("Peg", function()
  Build.Part()
  Build.Symmetry(90)
  Build.Symmetry(60, Vector3.up)
end)
