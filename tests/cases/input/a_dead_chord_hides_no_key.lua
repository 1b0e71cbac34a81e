--! at 1 key Left Ctrl down
--! at 1 key S down
Input.Button("Save", "key:Ctrl+S")
Input.Mode("Play", { "Move" })
On.Ready().Do(Input.PushMode("Play"))
On.Input("Move").Do(Debug.Log(Input.Value()))
--> (0, -1)
