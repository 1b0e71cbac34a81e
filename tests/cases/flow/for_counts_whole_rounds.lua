On.Ready().Do(For(0).Do(Debug.Log("zero")), For(-1).Do(Debug.Log("less")), For(1.9).Do(Debug.Log("once")))
--> once
