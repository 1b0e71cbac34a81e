--! ticks 4
--! at 3 reload edited.lua
for _, name in ipairs { "Jab", "Cross" } do Action(name).Duration(1) end
Action.Combo("Punches", { "Jab", "Cross" }).Window(0, 1)
On.Ready().Do(Action.Activate("Punches"))
--> Hook
--! file edited.lua
for _, name in ipairs { "Feint", "Hook", "Jab" } do Action(name).Duration(1).Start(Debug.Log(name)) end
Action.Combo("Punches", { "Feint", "Jab", "Hook" }).Window(0, 1)
When.Reloaded().Do(Action.Activate("Punches"))
