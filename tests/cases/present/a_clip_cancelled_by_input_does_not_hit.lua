--! ticks 8
--! at 2 key Space down
--! at 4 key J down
Animation.Clip("Jab", { frames = { 1, 2 }, fps = 30, loop = false })
On.Input("Jump").IsPressed().Do(Animation.Play("Jab"))
On.Input("Fire").IsPressed().Do(Animation.Stop())
On.Animation("Jab").Frame(1).Do(Debug.Log("wind up ", Time.Tick()))
On.Animation("Jab").Frame(2).Do(Debug.Log("hit"))
--> wind up 2
