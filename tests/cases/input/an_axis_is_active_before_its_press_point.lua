--! ticks 2
--! at 1 pad 1 connect
--! at 1 pad 1 lefttrigger 0.5
--! at 2 pad 1 lefttrigger 0.9
Input.Axis("Draw", { "pad:lefttrigger", pressPoint = 0.8 })
On.Input("Draw").Do(Debug.Log(Input.Value(), " ", Input.IsPressed()))
--> 0.5 false
--> 0.9 true
