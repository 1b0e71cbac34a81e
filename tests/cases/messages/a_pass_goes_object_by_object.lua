Script("Cell", function()
  On.Message("N").Do(Var.digits.Set(Var.digits * 10 + Message.Arg.n), If(Var.digits.Above(100)).Then(
    GVar.sum.Add(Var.digits), If(Object.Self().Id().AtMost(3)).Then(Debug.Log(Var.digits))))
end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Cell")))
On.Update().Do(Message.Broadcast("N", { n = 1 }),
  ForEach("Cell").Do(Message.Send(Loop.Item(), "N", { n = Loop.Index() % 2 })), Message.Broadcast("N", { n = 3 }))
When.Quit().Do(Debug.Log(GVar.sum))
--> 113
--> 103
--> 32400
