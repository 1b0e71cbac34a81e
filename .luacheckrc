std = "lua54"
max_line_length = 120
codes = true

-- A game's API is its capitalised globals. The block definitions are the one list of them, and a load reports any
-- other, so they are not listed again here.
local game = { ignore = { "11[23]/%u%w*" } }
files["docs"] = game
files["samples"] = game
files["tests/cases"] = game
files["tests/bench/games"] = game
files["tests/fixtures"] = game
files["tests/fuzz/games"] = game
files["tests/editor"] = game
files["src/player/new/template/main.lua"] = game
-- The kits get those names from an _ENV of their own, which luacheck does not follow.
files["lua/ondo/kits"] = { ignore = { game.ignore[1], "211/_ENV" } }

files["tests/spec"] = { std = "+busted" }
files["tests/module"] = { std = "+busted" }
-- It runs on LuaJIT too.
files["tests/bench/plain.lua"] = { std = "min" }
files["tests/bench/structs.lua"] = { std = "luajit" }
-- It only describes functions that are written in C.
files["lua/ondo/native.lua"] = { unused_args = false }
