--! exit 1
--! stderr main.lua:3: error: 'os' is not available to games
math.randomseed(os.time())
