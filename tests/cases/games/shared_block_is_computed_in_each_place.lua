local double, roll = Var.n * 2, Random.Range(0, 1)
On.Ready().Do(Var.n.Set(1), Debug.Log(double), Var.n.Set(5), Debug.Log(double), Debug.Log(roll.Is(roll)))
--> 2
--> 10
--> false
