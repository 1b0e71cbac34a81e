--! ticks 2
Game { rate = 10 }
On.Update().Do(Time.SetScale(3))
On.LateUpdate().Do(Debug.Log(Time.Delta(), " ", Time.Elapsed()))
--> 0.1 0.1
--> 0.3 0.4
