--! ticks 12
Animation.Clip("Jab", { frames = { 1, 2 }, fps = 30, loop = false })
On.Ready().Do(
  Animation.Play("Jab"),
  WaitUntil(Animation.IsFinished()),
  Debug.Log("over ", Time.Tick(), " on ", Animation.Frame()),
  Wait(2 / 60),
  Animation.Play("Jab"))
On.Animation("Jab").Frame(2).Do(Debug.Log("hit ", Time.Tick()))
On.Animation("Jab").Finished().Do(Debug.Log("finished ", Time.Tick()))
--> hit 2
--> over 4 on 2
--> finished 4
--> hit 8
--> finished 10
