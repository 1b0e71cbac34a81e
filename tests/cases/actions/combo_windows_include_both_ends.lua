--! ticks 40
for _, name in ipairs { "One", "Two", "Three" } do Action(name).Duration(0).Start(Debug.Log(name, " ", Time.Tick())) end
Action.Combo("C", { "One", "Two", "Three" }).Window(3 / 60, 6 / 60)
On.ActionRefused("C").Do(Debug.Log("refused ", Time.Tick(), " by ", Action.Blocker()))
for _, tick in ipairs { 1, 3, 4, 10, 12, 19 } do On.After(tick / 60).Do(Action.Activate("C")) end
--> One 1
--> refused 3 by One
--> Two 4
--> Three 10
--> One 12
--> One 19
