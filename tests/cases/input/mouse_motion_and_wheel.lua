--! ticks 4
--! at 1 mouse move 10 20
--! at 2 mouse move 11 20
--! at 2 mouse move 15 18
--! at 3 mouse wheel -1
--! at 3 mouse wheel -0.5
On.Mouse("Move").Do(Debug.Log(Mouse.Position(), " ", Mouse.Delta()))
On.Mouse("Wheel").Do(Debug.Log(Mouse.Wheel(), " ", Input.Value()))
When.Quit().Do(Debug.Log(Mouse.Position(), " ", Mouse.Delta(), " ", Mouse.Wheel()))
--> (10, 20) (10, 20)
--> (15, 18) (5, -2)
--> -1.5 -1.5
--> (15, 18) (0, 0) 0
