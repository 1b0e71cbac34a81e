--! args --trace
--! ticks 8
--! resume 2
Action("Jab").Duration(3 / 60).Cooldown(1)
Action("Walk")
Action("Dodge").Start(Debug.Log("dodging"))
Action("Fly").Requires(Time.Tick().Above(100))
Action.Rule("Jab").Blocks("Walk")
Action.Rule("Dodge").Cancels("Walk")
local function at(tick, ...) On.Update().Do(If(Time.Tick().Is(tick)).Then(...)) end
at(1, Action.Activate("Jab"))
at(2, Action.Activate("Walk").Buffer(1), Action.Activate("Jab"))
at(5, Action.Activate("Jab"), Action.Activate("Fly"))
at(6, Action.Activate("Dodge"))
at(7, Action.Deactivate("Dodge"))
--> [tick 1] Main#1 start Jab (main.lua:11)
--> [tick 2] Main#1 refuse Walk: blocked by Jab (main.lua:12)
--> [tick 2] Main#1 refuse Jab: blocked by Jab (main.lua:12)
--> [tick 4] Main#1 end Jab (main.lua:4)
--> [tick 4] Main#1 start Walk (main.lua:5)
--> [tick 5] Main#1 refuse Jab: cooling down (main.lua:13)
--> [tick 5] Main#1 refuse Fly: a requirement fails (main.lua:13)
--> [tick 6] Main#1 cancel Walk (main.lua:14)
--> [tick 6] Main#1 start Dodge (main.lua:14)
--> dodging
--> [tick 7] Main#1 end Dodge (main.lua:15)
