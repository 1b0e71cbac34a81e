--! exit 1
--! stderr main.lua:3: error: a hitbox's size must be finite and not negative, not -1
Hitbox.Box(1, -1)
