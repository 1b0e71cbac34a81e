--! exit 1
--! stderr main.lua:10: error: a Body's type is "dynamic", "kinematic" or "static", not "statik"; did you mean 'static'?
--! stderr main.lua:11: error: a Body's mass is from 1e-06 to 1e+09, not 0
--! stderr main.lua:11: error: a Body's friction is from 0 to 1000, not -1
--! stderr main.lua:12: error: a Body's bounce is from 0 to 1, not nan
--! stderr main.lua:12: error: a Body's gravityScale is from -1e+06 to 1e+06, not inf
--! stderr main.lua:13: error: Body has no option 'mas'; did you mean 'mass'?
--! stderr main.lua:14: error: 'E' already has a Body, at main.lua:14
--! stderr main.lua:15: error: a hitbox's offset must be finite
Script("A", function() Body { type = "statik" } end)
Script("B", function() Body { mass = 0, friction = -1 } end)
Script("C", function() Body { bounce = 0 / 0, gravityScale = 1 / 0 } end)
Script("D", function() Body { mas = 1 } end)
Script("E", function() Body {} Body {} end)
Hitbox.Circle(1).At(Vector2(0 / 0, 0))
