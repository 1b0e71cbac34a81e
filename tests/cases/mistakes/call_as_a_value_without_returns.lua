--! exit 1
--! stderr main.lua:3: error: to be a value, Call must say what it gives
On.Update().Do(Debug.Log(Call(function() return 1 end)))
