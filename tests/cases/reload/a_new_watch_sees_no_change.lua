--! ticks 3
--! at 2 reload edited.lua
Var.a, Var.b, Var.tuned = 1, 2, 3
When.Changed(Var.a).Do(Debug.Log("a"))
When.Changed(Var.tuned).Do(Debug.Log("tuned"))
--> tuned 4
--! file edited.lua
Var.a, Var.b, Var.tuned = 1, 2, 4
When.Changed(Var.b).Do(Debug.Log("b"))
When.Changed(Var.tuned).Do(Debug.Log("tuned ", Var.tuned))
When.Changed(Var.a).Do(Debug.Log("a"))
