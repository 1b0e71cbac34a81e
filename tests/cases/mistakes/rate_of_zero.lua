--! exit 1
--! stderr main.lua:3: error: Game's rate is from 1
Game { rate = 0 }
