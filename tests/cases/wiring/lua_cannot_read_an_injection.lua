--! stderr main.lua:3: warning: no block uses Inject("hard")
Provide("hard", false)
if Inject("hard") then On.Ready().Do(Debug.Log("Lua takes any block for true")) end
--> Lua takes any block for true
