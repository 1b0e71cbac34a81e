--! exit 1
--! stderr main.lua:4: error: no handler sends the message 'Rnig'; did you mean 'Ring'?
On.Update().Do(Message.Broadcast("Ring"))
On.Message("Rnig").Do(Debug.Log(Message.Arg.n))
