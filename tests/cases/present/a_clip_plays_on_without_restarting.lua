--! ticks 8
Animation.Clip("Run", { frames = { 7, 8, 9 }, fps = 30 })
On.Ready().Do(Debug.Log("none ", Animation.Frame(), " ", Animation.IsFinished(), " '", Animation.Current(), "'"))
On.Update().Do(Animation.Play("Run"),
  Debug.Log(Animation.Frame(), " ", Animation.Is("Run"), " ", Animation.IsFinished()))
--> none 0 false ''
--> 1 true false
--> 1 true false
--> 2 true false
--> 2 true false
--> 3 true false
--> 3 true false
--> 1 true false
--> 1 true false
