Script("Bell", function()
  On.Message("Ring").Do(Debug.Log(Message.Sender(), " rings ", Message.Arg.times, " at ", Message.Arg.door))
end)
On.Ready().Do(Prefab.Instantiate("Bell").Into(Var.bell))
On.Update().Do(Message.Send(Var.bell, "Ring", { times = Time.Tick() + 1, door = Vector2(1, 2) }), Debug.Log("sent"))
On.Update().Do(Debug.Log("still updating"))
On.LateUpdate().Do(Debug.Log("late"))
--> sent
--> still updating
--> Main rings 2 at (1, 2)
--> late
