--! ticks 500
On.Ready().Do(Debug.Log(Time.Tick(), " ", Time.Elapsed(), " ", Time.IsPaused()))
On.Update().Do(If(Time.Elapsed().Is(Time.Tick() / 60)).Then(Var.exact.Increment()))
When.Quit().Do(Debug.Log(Var.exact))
--> 0 0 false
--> 500
