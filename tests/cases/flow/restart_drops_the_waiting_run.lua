--! ticks 9
On.Update().Do(If(Time.Tick().AtMost(3)).Then(Var.hits.Increment()))
When.Changed(Var.hits).Restart().Do(Local.n.Increment(), Wait(2 / 60), Debug.Log(Local.n, " at ", Time.Tick()))
--> 1 at 5
