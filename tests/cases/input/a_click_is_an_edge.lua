--! ticks 5
--! at 1 mouse move 320 200
--! at 1 mouse left down
--! at 3 mouse left up
--! at 3 mouse left down
--! at 3 mouse left up
--! at 4 mouse right down
On.Mouse("Click").Do(Debug.Log("click ", Time.Tick(), " ", Mouse.Position()))
On.Mouse("Release").Do(Debug.Log("release ", Time.Tick()))
On.Mouse("Click", "right").Do(Debug.Log("menu ", Time.Tick()))
--> click 1 (320, 200)
--> click 3 (320, 200)
--> release 3
--> release 3
--> menu 4
