--! exit 1
--! stderr main.lua:3: error: Game's space is "2d" or "3d", not "3D"
Game { space = "3D" }
