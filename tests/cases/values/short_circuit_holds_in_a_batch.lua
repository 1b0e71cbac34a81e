Script("Cell", function()
  Var.n = 0
  local asked = Call(function() World.GVar.asked = World.GVar.asked + 1; return true end).Returns("bool")
  On.Update().Do(If(Or((Var.n % 10).Above(0), asked)).Then(GVar.passed.Add(Var.n)))
end)
GVar.asked = 0
On.Ready().Do(For(300).Do(Prefab.Instantiate("Cell").With { n = Loop.Index() }))
When.Quit().Do(Debug.Log(GVar.asked, " ", GVar.passed))
--> 30 45150
