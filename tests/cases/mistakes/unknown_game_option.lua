--! exit 1
--! stderr main.lua:3: error: Game has no option 'rte'; did you mean 'rate'?
Game { rte = 30 }
