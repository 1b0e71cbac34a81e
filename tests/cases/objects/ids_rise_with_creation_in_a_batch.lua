Script("Egg", function()
  Var.n = 0
  On.Ready().Do(If(Object.Self().Id().IsNot(301 + Var.n)).Then(Debug.Log("out of order")))
end)
Script("Hen", function()
  Var.n = 0
  On.Update().Do(For(2).Do(Prefab.Instantiate("Egg").With { n = Var.n * 2 - 2 + Loop.Index() }))
end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Hen").With { n = Loop.Index() }))
When.Quit().Do(Debug.Log(Object.Count("Egg")))
--> 600
