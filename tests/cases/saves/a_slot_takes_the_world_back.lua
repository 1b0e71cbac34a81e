--! ticks 7
--! at 2 key S down
--! at 4 key L down
Input.Button("Save", "key:S")
Input.Button("Load", "key:L")
Script("Dot", function() On.Ready().Do(Debug.Log("dot")) end)
On.Input("Save").IsPressed().Do(Save.Write("one"), Debug.Log(Save.Exists("one")))
On.Input("Load").IsPressed().Do(Save.Load("one"), Prefab.Instantiate("Dot"))
On.LateUpdate().Do(Var.n.Increment(), Debug.Log(Time.Tick(), " ", Var.n, " ", Object.Count("Dot")))
When.Loaded().Do(Debug.Log("loaded ", Save.Exists("one"), " ", Save.Exists("two"), " ", Input.IsHeld("Load")))
--> 1 1 0
--> false
--> 2 2 0
--> 3 3 0
--> dot
--> 4 4 1
--> loaded true false false
--> 3 3 0
--> 4 4 0
--> 5 5 0
