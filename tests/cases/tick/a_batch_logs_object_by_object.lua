Script("Cell", function()
  Var.n = 0
  local chosen = (Var.n % 255).AtMost(1)
  On.Update().Do(If(chosen).Then(Debug.Log("a", Var.n)), If(And(chosen, Var.n.Above(1))).Then(Debug.Log("b", Var.n)))
end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Cell").With { n = Loop.Index() }))
--> a1
--> a255
--> b255
--> a256
--> b256
