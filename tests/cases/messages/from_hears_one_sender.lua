Script("Voice", function() On.Update().Do(Message.Broadcast("Hi", { id = Object.Self().Id() })) end)
On.Ready().Do(Prefab.Instantiate("Voice"), Prefab.Instantiate("Voice").Into(Var.friend), Prefab.Instantiate("Voice"))
On.Message("Hi").From(Var.friend).Do(Debug.Log(Message.Arg.id))
--> 3
