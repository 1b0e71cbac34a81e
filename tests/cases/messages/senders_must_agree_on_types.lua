--! exit 1
--! stderr main.lua:4: error: 'n' of the message 'Ring' must be a number, not text
On.Update().Do(Message.Broadcast("Ring", { n = 1 }))
On.Update().Do(Message.Broadcast("Ring", { n = "one" }))
