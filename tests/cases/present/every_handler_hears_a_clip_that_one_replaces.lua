--! ticks 3
Animation.Clip("Jab", { frames = { 1, 2 }, fps = 600, loop = false })
Animation.Clip("Idle", { frames = { 3 } })
On.Ready().Do(Animation.Play("Jab"))
On.Animation("Jab").Finished().Do(Animation.Play("Idle"))
On.Animation("Jab").Frame(1).Do(Debug.Log("first ", Time.Tick()))
On.Animation("Jab").Frame(2).Do(Debug.Log("last ", Time.Tick()))
On.Animation("Idle").Frame(1).Do(Debug.Log("idle ", Time.Tick()))
--> first 1
--> last 1
--> idle 2
