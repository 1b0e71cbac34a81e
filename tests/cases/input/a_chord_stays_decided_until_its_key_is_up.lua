--! ticks 4
--! at 1 key Left Ctrl down
--! at 1 key S down
--! at 2 key Left Ctrl up
--! at 3 key S up
Input.Button("Save", "key:Ctrl+S")
On.Input("Save").IsReleased().Do(Debug.Log("released ", Time.Tick()))
On.Input("Move").Do(Debug.Log("move"))
--> released 3
