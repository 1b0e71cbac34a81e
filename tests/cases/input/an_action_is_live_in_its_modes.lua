--! ticks 3
Input.Mode("Menu", { "Move" })
On.Update().Do(
  If(Time.Tick().Is(1)).Then(Input.PushMode("Menu").ForPlayer(1)).Else(Input.PopMode()),
  Debug.Log(Input.IsLive("Move"), " ", Input.IsLive("Jump"), " ", Input.IsLive("Jump").ForPlayer(2)))
--> true true true
--> true false true
--> true true true
