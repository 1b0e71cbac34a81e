--! exit 1
--! stderr main.lua:3: error: Random.Direction has no value at load, so Game cannot use it
Game { gravity = Random.Direction() }
