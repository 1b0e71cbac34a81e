--! ticks 6
--! resume 2
On.Ready().Do(While(Time.Tick().Below(2)).Do(Debug.Log("round ", Time.Tick()), Wait(0)), Debug.Log("out"))
On.Ready().Do(For(2).Do(If(Loop.Index().Is(2)).Then(WaitUntil(Time.Tick().Is(3)), Debug.Log("deep ", Loop.Index()))))
On.Ready().Do(Forever().Do(Wait(2 / 60), If(Time.Tick().Is(4)).Then(Object.Self().Do(Stop())), Debug.Log("again")))
--> round 0
--> round 1
--> out
--> again
--> deep 2
