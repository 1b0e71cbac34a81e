--! at 1 key A down
Var.stick = "Move"
On.Input(Var.stick).Do(Debug.Log(Input.Value(), " ", Input.Value(Var.stick), " ", Input.Direction(Var.stick)))
--> (-1, 0) (-1, 0) (-1, 0)
