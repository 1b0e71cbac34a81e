local me = Object.Self()
On.Message("A").Do(Debug.Log("a", Message.Arg.n))
On.Message("B").Do(Debug.Log("b", Message.Arg.n))
On.Message("A").Do(Debug.Log("A", Message.Arg.n))
On.DamageTaken().Do(Debug.Log("d", Event.Amount()))
On.Update().Do(Message.Send(me, "B", { n = 1 }), Object.Damage(me, 2), Message.Broadcast("A", { n = 3 }),
  Message.Send(me, "B", { n = 4 }), Message.Send(me, "B", { n = 5 }))
--> b1
--> d2
--> a3
--> A3
--> b4
--> b5
