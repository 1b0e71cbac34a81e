--! ticks 9
--! at 2 key S down
On.Ready().Do(Time.Pause())
When.Input("Move").IsPressed().Repeat(0.1, 1).Do(Debug.Log(Time.Tick()))
On.Input("Move").Do(Debug.Log("the game hears nothing"))
--> 2
--> 8
