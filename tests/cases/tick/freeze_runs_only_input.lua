--! ticks 5
--! at 3 key Space down
Game { rate = 10 }
On.After(0.1).Do(Time.Freeze(0.3))
On.Input("Jump").IsPressed().Do(Debug.Log("input ", Time.Tick(), " ", Time.IsPaused()))
On.LateUpdate().Do(Debug.Log("late ", Time.Tick(), " ", Time.Elapsed()))
--> late 1 0.1
--> input 3 false
--> late 5 0.2
