--! ticks 20
--! at 1 key Space down
On.Ready().Do(Time.SetScale(0.5))
On.Input("Jump").HeldFor(0.1).Do(Debug.Log(Time.Tick()))
--> 13
