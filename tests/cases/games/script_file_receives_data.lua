Script("Imp", "foes/foe.lua", { hp = 2 })
Script("Ogre", "foes/foe.lua", { hp = 9 })
Script("Bat", "bat.lua", "flap")
On.Ready().Do(Prefab.Instantiate("Imp"), Prefab.Instantiate("Ogre"), Prefab.Instantiate("Bat"))
--> 2
--> 9
--> flap
--! file foes/foe.lua
local data = ...
On.Ready().Do(Debug.Log(data.hp))
--! file bat.lua
return function(sound) On.Ready().Do(Debug.Log(sound)) end
