--! ticks 9
Game { rate = 10 }
On.Ready().Do(Time.SetScale(0.5), Wait(0.2), Debug.Log(Time.Tick(), " ", Time.Delta(), " ", Time.Elapsed()))
On.Ready().Do(Wait(0.2).Unscaled(), Debug.Log("real ", Time.Tick()))
On.Every(0.4).Do(Debug.Log("every ", Time.Tick()))
--> real 2
--> 4 0.05 0.2
--> every 8
