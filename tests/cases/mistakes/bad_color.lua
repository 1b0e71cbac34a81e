--! exit 1
--! stderr main.lua:3: error: '#12' is not a color
Draw.Box { color = "#12" }
