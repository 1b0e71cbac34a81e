--! exit 1
--! stderr main.lua:3: error: '../ship.lua' lies outside the game's folder
Script("Ship", "../ship.lua")
