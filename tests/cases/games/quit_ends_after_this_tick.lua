--! ticks 10
On.Update().Do(If(Time.Tick().Is(2)).Then(Game.Quit(), Debug.Log("asked")))
On.LateUpdate().Do(Debug.Log("late ", Time.Tick()))
When.Quit().Do(Debug.Log("quit ", Time.Tick()))
--> late 1
--> asked
--> late 2
--> quit 2
