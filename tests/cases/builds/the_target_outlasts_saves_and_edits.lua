--! ticks 6
--! resume 1
--! at 3 reload edited.lua
--! at 5 reload bare.lua
--! stderr warning: the target is dropped: command 1: there is no part 'Peg'
Script("Peg", function() Build.Part() end)
On.Ready().Do(Prefab.Instantiate("Peg").At(Vector2(1, 2)), Target.Capture())
On.Update().Do(Debug.Log(Target.IsCorrect(Object.First("Peg")), Target.Position(1)))
When.PartCorrect().Do(Debug.Log("correct"))
When.TargetComplete().Do(Debug.Log("complete"))
--> correct
--> complete
--> true(1, 2)
--> true(1, 2)
--> Peg true
--> Peg true
--> command 1: there is no part 'Peg'
--> 0false
--! file edited.lua
Script("Nut", function() Build.Part() end)
Script("Peg", function() Build.Part() end)
On.Update().Do(Debug.Log(Target.Script(1), " ", Target.IsCorrect(Object.First("Peg"))))
When.PartCorrect().Do(Debug.Log("correct"))
When.TargetComplete().Do(Debug.Log("complete"))
--! file bare.lua
Script("Nut", function() Build.Part() end)
When.BuildRefused().Do(Debug.Log(Build.Cause()))
When.TargetChanged().Do(Debug.Log(Target.Count(), Target.IsComplete()))
