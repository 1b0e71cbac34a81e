--! ticks 9
--! resume 4
--! at 3 reload main.lua
Script("Strip", function()
  Socket("left", "hole", { at = Vector2(-1, 0) })
  Socket("right", "pin", { at = Vector2(1, 0) })
  Build.Part()
end)
On.Ready().Do(Time.Pause(), Build.LoadFile("row.json").Every(0.05), Target.LoadFile("row.json"))
When.Spawned("Strip").Do(Debug.Log(Time.Tick(), ": ", Build.PartId(Event.Object()), " on ",
  Build.PartId(Socket.Partner(Event.Object(), "left")), ", ", Build.Progress()))
When.BuildLoaded().Do(Debug.Log("loaded ", Time.Tick(), Build.IsLoading()))
When.TargetComplete().Do(Debug.Log("complete ", Time.Tick()))
--> 0: 30 on 0, 0.2
--> 3: 10 on 30, 0.6
--> 6: 20 on 10, 1
--> loaded 6false
--> complete 6
--! file row.json
{"ondo": "build", "format": 1, "dimensions": 2, "title": "A row", "commands": [
  {"do": "place", "id": 30, "script": "Strip"},
  {"do": "place", "id": 10, "script": "Strip", "position": [2, 0]},
  {"do": "join", "kind": "fixed", "id": 10, "socket": "left", "other": 30, "otherSocket": "right"},
  {"do": "place", "id": 20, "script": "Strip", "position": [4, 0]},
  {"do": "join", "kind": "hinge", "id": 20, "socket": "left", "other": 10, "otherSocket": "right"}]}
