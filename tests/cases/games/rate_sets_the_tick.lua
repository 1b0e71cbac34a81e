--! ticks 10
On.After(0.5).Do(Debug.Log(Time.Tick(), " ", Time.Delta(), " ", Time.Elapsed()))
Game { rate = 10, title = "Slow", gravity = Vector2(0, -9) }
--> 5 0.1 0.5
