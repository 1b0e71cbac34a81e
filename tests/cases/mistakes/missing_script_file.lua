--! exit 1
--! stderr main.lua:3: error: the game has no file 'shot.lua'
Script("Shot", "shot.lua")
