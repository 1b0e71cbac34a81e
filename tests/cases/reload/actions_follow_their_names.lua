--! ticks 14
--! at 3 reload edited.lua
--! stderr note: the action 'Gone' is gone, and is dropped from 1 object of 'Main'
Action("Gone")
Action("Run").Duration(0.1)
Action("Hold")
Action("Idle")
On.Ready().Do(Action.Activate("Gone"), Action.Activate("Run"), Action.Activate("Hold"))
--> falsefalsetrue
--> run ends 6
--> hold ends 8
--! file edited.lua
for i = 1, 60 do Action("Filler" .. i) end
Action("Idle")
Action("Hold").Duration(0.1).End(Debug.Log("hold ends ", Time.Tick()))
Action("Run").Duration(9).Start(Debug.Log("start")).End(Debug.Log("run ends ", Time.Tick()))
When.Reloaded().Do(Debug.Log(Action.IsActive("Filler1"), Action.IsActive("Idle"), Action.IsActive("Run")))
