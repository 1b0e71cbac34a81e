--! exit 1
--! stderr main.lua:4: error: the message 'Heal' has no field 'amout'; did you mean 'amount'?
Message.Declare("Heal", { amount = 1 })
On.Update().Do(Message.Broadcast("Heal", { amout = 2 }))
