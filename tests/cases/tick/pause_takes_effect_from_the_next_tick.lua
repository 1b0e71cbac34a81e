--! ticks 3
On.Update().Do(Time.Pause(), Debug.Log("update ", Time.IsPaused()))
On.LateUpdate().Do(Debug.Log("late"))
When.Quit().Do(Debug.Log(Time.IsPaused(), " ", Time.Tick(), " ", Time.Elapsed() * 60))
--> update false
--> late
--> true 3 1
