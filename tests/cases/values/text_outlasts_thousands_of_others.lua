--! ticks 40
Script("Sign", function()
  Var.list = List("text", 1)
  On.Ready().Do(Var.first.Set(Text("a", Object.Self().Id())), Var.list.Append(Text("b", Object.Self().Id())))
  On.Ready().Do(Local.held.Set(Text("c", Object.Self().Id())), Wait(0.6), Var.last.Set(Local.held))
  On.Update().Do(Var.now.Set(Text(Object.Self().Id(), ":", Time.Tick())))
end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Sign")))
When.Quit().Do(Object.First("Sign").Do(Debug.Log(Var.first, Var.list.At(1), Var.last, " ", Var.now)))
--> a2b2c2 2:40
