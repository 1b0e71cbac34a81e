--! ticks 4
--! at 1 pad 1 connect
--! at 1 pad 1 righttrigger 0.5
--! at 2 key S down
--! at 3 key W down
--! at 4 pad 1 righttrigger 0
Input.Axis("Throttle", "pad:righttrigger", { negative = "key:S", positive = "key:W" })
On.Input("Throttle").Do(Debug.Log(Input.Value(), " ", Input.Magnitude(), " ", Input.Direction()))
--> 0.5 0.5 (1, 0)
--> -1 1 (-1, 0)
--> 0.5 0.5 (1, 0)
