--! ticks 6
--! at 2 reload edited.lua
Script("Soon", function() On.Ready().Do(Wait(3 / 60), Debug.Log("old ", Time.Tick())) end)
Script("Late", function() On.Ready().Do(Wait(6 / 60), Debug.Log("old ", Time.Tick())) end)
On.Ready().Do(Prefab.Instantiate("Soon"), Prefab.Instantiate("Late"))
--> soon 3
--> late 6
--! file edited.lua
Script("Late", function() On.Ready().Do(Wait(9), Debug.Log("late ", Time.Tick())) end)
Script("Soon", function() On.Ready().Do(Wait(9), Debug.Log("soon ", Time.Tick())) end)
