--! exit 1
--! stderr main.lua:4: error:
On.Ready().Do(Debug.Log("a"))
end, function()
On.Ready().Do(Debug.Log("b"))
