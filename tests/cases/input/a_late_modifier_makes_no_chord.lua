--! ticks 2
--! at 1 key S down
--! at 2 key Left Ctrl down
Input.Button("Save", "key:Ctrl+S")
On.Input("Save").Do(Debug.Log("save"))
On.Input("Move").Do(Debug.Log("move ", Time.Tick()))
--> move 1
--> move 2
