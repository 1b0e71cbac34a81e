--! ticks 6
--! at 1 key Space down
Game { rate = 10 }
Var.t, Var.frame = 0.1, 3
Animation.Clip("Run", { frames = { 1, 2, 3 }, fps = 10, loop = false })
On.Ready().Do(Animation.Play("Run"), Debug.Log(Math.Round(Var.t / 3, Var.frame)))
On.Input("Jump").IsPressed().Repeat(Var.t * 3, Var.t * 2).Do(Debug.Log("press ", Time.Tick()))
On.Animation("Run").Frame(Var.frame).Do(Debug.Log("frame ", Time.Tick()))
--> 0.033
--> press 1
--> frame 2
--> press 4
--> press 6
