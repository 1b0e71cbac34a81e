--! exit 1
--! stderr main.lua:4: error: in "3d", Body needs the host's physics
Game { space = "3d" }
Body {}
