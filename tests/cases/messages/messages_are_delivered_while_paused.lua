--! ticks 3
--! at 3 key Space down
On.Ready().Do(Time.Pause())
When.Input("Jump").IsPressed().Do(Message.Broadcast("Wake"))
On.Message("Wake").Do(Debug.Log(Time.IsPaused()))
--> true
