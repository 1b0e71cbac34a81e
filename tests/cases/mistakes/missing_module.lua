--! exit 1
--! stderr main.lua:3: error: the game has no module 'tools'
require "tools"
