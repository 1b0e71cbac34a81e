--! ticks 4
On.Message("Go").Restart().Do(Wait(2 / 60), Debug.Log("restart ", Message.Arg.n, " at ", Time.Tick()))
On.Message("Go").SkipWhileBusy().Do(Wait(2 / 60), Debug.Log("skip ", Message.Arg.n, " at ", Time.Tick()))
On.Update().Do(If(Time.Tick().AtMost(2)).Then(Message.Broadcast("Go", { n = Time.Tick() })))
--> skip 1 at 3
--> restart 2 at 4
