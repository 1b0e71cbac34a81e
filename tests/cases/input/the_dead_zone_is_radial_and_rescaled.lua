--! ticks 4
--! at 1 pad 1 connect
--! at 1 pad 1 leftx 0.15
--! at 2 pad 1 leftx 0.575
--! at 3 pad 1 leftx 0.1
--! at 3 pad 1 lefty 0.1
--! at 4 pad 1 leftx 0.12
--! at 4 pad 1 lefty -0.16
On.Input("Move").Do(
  Debug.Log(Time.Tick(), " ", Math.Round(Input.Magnitude(), 4), " ", Math.Round(Input.Direction(), 4))
)
--> 2 0.5 (1, 0)
--> 4 0.0588 (0.6, 0.8)
