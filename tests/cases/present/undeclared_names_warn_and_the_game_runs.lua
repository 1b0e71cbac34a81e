--! ticks 8
--! stderr main.lua:8: warning: nothing declares the clip 'Rnu', so the first frame is shown; did you mean 'Run'?
--! stderr main.lua:9: warning: nothing declares the sound 'Bang', so nothing is heard
--! stderr main.lua:10: warning: nothing declares the effect 'Puff0', so a magenta one stands in; did you mean 'Puff'?
Animation.Clip("Run", { frames = { 1 } })
VFX.Effect("Puff")
On.Ready().Do(
  Animation.Play("Rnu"),
  Audio.Play("Bang"),
  VFX.Play(Text("Puff", Time.Tick())),
  WaitUntil(Animation.IsFinished()),
  Debug.Log("went on"))
--> went on
