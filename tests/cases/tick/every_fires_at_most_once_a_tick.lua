--! ticks 30
On.Every(0.001).Do(Var.n.Increment())
When.Quit().Do(Debug.Log(Var.n))
--> 30
