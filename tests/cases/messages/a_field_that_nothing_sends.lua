--! exit 1
--! stderr main.lua:3: error: the message 'Ring' has no field 'time'; did you mean 'times'?
On.Message("Ring").Do(Debug.Log(Message.Arg.time))
On.Update().Do(Message.Broadcast("Ring", { times = 1 }))
