--! ticks 4
Target.Tolerance(1, 5)
Script("Peg", function() Build.Part() end)
local function put(x) return Prefab.Instantiate("Peg").At(Vector2(x, 0)) end
On.Ready().Do(put(0), put(1.5), put(3), Target.Capture(), Wait(0), ForEach("Peg").Do(Object.Destroy(Loop.Item())),
  put(0.75), put(2.25), Wait(0), put(-0.75))
When.PartCorrect().Do(If(Time.Tick().Above(0)).Then(Debug.Log(Event.Object().Position().x)))
When.TargetComplete().Do(Debug.Log(Target.Match(1).Position(), Target.Match(2).Position(), Target.Match(3).Position()))
--> (0, 0)(1.5, 0)(3, 0)
--> 0.75
--> 2.25
--> -0.75
--> (-0.75, 0)(0.75, 0)(2.25, 0)
