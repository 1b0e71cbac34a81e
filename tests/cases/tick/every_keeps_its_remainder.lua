--! ticks 10
Game { rate = 10 }
On.Every(0.25).Do(Debug.Log(Time.Tick()))
--> 3
--> 5
--> 8
--> 10
