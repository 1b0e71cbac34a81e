--! at 1 pad 1 connect
--! at 1 pad 1 righty -0.75
Input.Vector("Look", { "pad:rightstick", invertY = true, deadZone = 0.5 })
Input.Vector("Fast", { "pad:rightstick", scale = 10 })
Input.Axis("Zoom", { "pad:righty", invert = true, deadZone = 0, scale = 4 })
On.Update().Do(Debug.Log(Input.Value("Look"), " ", Input.Value("Fast"), " ", Input.Value("Zoom")))
--> (0, -0.5) (0, 1) -3
