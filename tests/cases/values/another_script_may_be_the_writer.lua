Script("Cell", function() On.Update().Do(Debug.Log(Var.mark)) end)
On.Ready().Do(Prefab.Instantiate("Cell").Into(Var.cell), Var.cell.Var.mark.Set("x"))
--> x
