Var.far = Vector3(1, 2, 3)
On.Ready().Do(Transform.SetPosition(Var.far), Transform.MoveBy(Vector3.up), Debug.Log(Transform.Position(), Var.far))
--> (1, 3)(1, 2, 3)
