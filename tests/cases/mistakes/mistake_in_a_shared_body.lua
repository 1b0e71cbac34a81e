--! exit 1
--! stderr main.lua:4: error: 'seconds' of Wait must be a number
for i = 1, 3 do
  Script("Foe" .. i, function() On.Ready().Do(Wait(Vector2.up)) end)
end
