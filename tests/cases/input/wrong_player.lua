--! exit 1
--! stderr main.lua:3: error: a player is a whole number from 1 to 8
Input.Button("Use", "key:E").Player(9, "key:O")
