Draw.Circle { radius = Var.size, color = IfElse(Var.size.Above(1), "#f00", "#4cf") }
Draw.Box { width = 2, height = 1, layer = -1, visible = false, flipX = true, screen = "top-left" }
On.Update().Do(Var.size.Increment(), Debug.Log("no warning that Var.size is unread"))
--> no warning that Var.size is unread
