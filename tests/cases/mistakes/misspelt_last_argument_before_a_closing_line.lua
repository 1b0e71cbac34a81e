--! exit 1
--! stderr main.lua:6: error: Var.helth is never declared
Var.health = 1
On.Ready().Do(Debug.Log(
  "health: ",
  Var.helth
  -- Lua looks the name up only once it has read the bracket.
))
