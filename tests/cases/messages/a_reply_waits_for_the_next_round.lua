Script("Echo", function()
  On.Message("Ping").Do(Debug.Log("ping"), Message.Send(Message.Sender(), "Pong", { hp = Message.Sender().Var.hp }))
end)
Var.hp = 3
On.Ready().Do(For(2).Do(Prefab.Instantiate("Echo")))
On.Update().Do(Message.Broadcast("Ping"))
On.Message("Pong").Do(Debug.Log("pong ", Message.Arg.hp))
--> ping
--> ping
--> pong 3
--> pong 3
