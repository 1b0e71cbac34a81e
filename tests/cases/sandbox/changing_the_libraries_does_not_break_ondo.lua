for _, library in ipairs { string, table, math } do
  for name in pairs(library) do rawset(library, name, nil) end
end
On.Ready().Do(Debug.Log((require "kit"), { 1, 2 }))
--> kit12
--! file kit.lua
return "kit"
