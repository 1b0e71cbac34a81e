--! ticks 3
--! at 1 key W down
--! at 1 key Up down
Input.Axis("Gas", { positive = "key:W" }).Player(2, { negative = "key:Up" })
Input.Mode("Off", {})
Input.Mode("Drive", { "Gas" })
On.Ready().Do(
  Input.PushMode("Off"), Wait(0), Input.SetMode("Drive").ForPlayer(2), Wait(0), Input.PopMode().ForPlayer(1)
)
When.Input("Gas").Do(Debug.Log(Time.Tick(), ": ", Input.Player(), " ", Input.Value()))
--> 2: 2 -1
--> 3: 1 1
--> 3: 2 -1
