--! ticks 4
On.Ready().Do(WaitUntil(Time.Tick().Is(0)), Debug.Log(Time.Tick()), WaitUntil(Var.go), Debug.Log(Time.Tick()))
On.Update().Do(Var.go.Set(Time.Tick().Is(2)))
--> 0
--> 3
