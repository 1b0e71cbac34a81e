--! exit 1
--! stderr main.lua:4: error: 'seconds' of Wait must be a number, not text
local function pause()
  return Wait("long")
end
On.Ready().Do(pause())
