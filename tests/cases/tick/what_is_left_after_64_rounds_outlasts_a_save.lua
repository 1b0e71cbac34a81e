--! ticks 2
--! resume 1
--! stderr has not settled after 64 rounds
On.Message("Hop").Do(If(Message.Arg.n.Below(70)).Then(Message.Broadcast("Hop", { n = Message.Arg.n + 1 }))
  .Else(Debug.Log(Time.Tick(), " ", Message.Sender())))
On.LateUpdate().Do(If(Time.Tick().Is(1)).Then(Message.Broadcast("Hop", { n = 1 })))
--> 2 Main
