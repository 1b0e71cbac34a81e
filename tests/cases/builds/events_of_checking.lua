--! ticks 10
Script("Peg", function() Build.Part() end)
local function put(x) return History.Record("peg").Do(Prefab.Instantiate("Peg").At(Vector2(x, 0))) end
local show = { Wait(0), Debug.Log(Target.CorrectCount(), " of ", Target.Count(), ", ", Target.ExtraCount(), " extra ",
  Target.IsComplete()) }
On.Ready().Do(show, Target.LoadFile("pegs.json"), put(2), show, put(2), show, History.Undo(), Wait(0), put(1), show,
  put(3), show, History.Undo(), show, History.Undo(), show, Target.Clear(), show)
When.TargetChanged().Do(For(Target.Count() + 1).Do(
  Debug.Log("[", Target.Script(Loop.Index()), "]", Target.Position(Loop.Index()), Target.Rotation(Loop.Index()))))
When.PartCorrect().Do(Debug.Log("correct ", Event.Object().Position(), Target.Match(1).Is(Event.Object())))
When.TargetComplete().Do(Debug.Log("complete"))
--> 0 of 0, 0 extra false
--> [Peg](1, 0)0
--> [Peg](2, 0)3
--> [](0, 0)0
--> correct (2, 0)false
--> 1 of 2, 0 extra false
--> 1 of 2, 1 extra false
--> correct (1, 0)true
--> complete
--> 2 of 2, 0 extra true
--> 2 of 2, 1 extra false
--> complete
--> 2 of 2, 0 extra true
--> 1 of 2, 0 extra false
--> [](0, 0)0
--> 0 of 0, 0 extra false
--! file pegs.json
{"ondo": "build", "format": 1, "dimensions": 2, "commands": [
  {"do": "place", "id": 1, "script": "Peg", "position": [1, 0]},
  {"do": "place", "id": 2, "script": "Peg", "position": [2, 0], "rotation": 3}]}
