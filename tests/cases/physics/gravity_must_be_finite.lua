--! exit 1
--! stderr main.lua:3: error: Game's gravity is from -1e+06 to 1e+06 along each axis
Game { gravity = Vector2(0, -1 / 0) }
Body {}
