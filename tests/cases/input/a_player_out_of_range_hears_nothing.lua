--! at 1 key Space down
Var.nobody = 9
On.Update().Do(Debug.Log(Input.IsHeld("Jump").ForPlayer(Var.nobody), " ", Input.HasPad(Var.nobody)))
--> false false
