Message.Declare("Heal", { amount = 5, by = "potion" })
On.Message("Heal").Do(Debug.Log(Message.Arg.amount, " ", Message.Arg.by))
On.Message("Note").Do(Debug.Log(Message.Arg.n))
On.Ready().Do(Message.Broadcast("Heal", { amount = 9 }), Message.Broadcast("Note"),
  Message.Broadcast("Note", { n = 1 }))
--> 9 potion
--> 0
--> 1
