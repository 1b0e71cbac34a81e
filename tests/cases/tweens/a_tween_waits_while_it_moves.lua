--! ticks 5
Var.x = 2
On.Ready().Do(Tween(Var.x, 10, 4 / 60), Debug.Log("done at ", Time.Tick()))
On.Update().Do(Debug.Log(Var.x))
--> 4
--> 6
--> 8
--> done at 4
--> 10
--> 10
