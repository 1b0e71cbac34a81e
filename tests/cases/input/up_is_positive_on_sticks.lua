--! at 1 pad 1 connect
--! at 1 pad 1 lefty -1
Input.Axis("Climb", "pad:lefty")
On.Update().Do(Debug.Log(Input.Value("Move"), " ", Input.Value("Climb")))
--> (0, 1) 1
