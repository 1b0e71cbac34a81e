--! ticks 9
Var.list = List("text", 2, { "a", "b" })
On.Ready().Do(For(2).Do(ForEach(Var.list).Do(
  If(Loop.Item().Is("a")).Then(Wait(0)).Else(Wait(2 / 60)),
  Debug.Log(Loop.Index(), Loop.Item(), Time.Tick())
)))
--> 1a1
--> 1b3
--> 2a4
--> 2b6
