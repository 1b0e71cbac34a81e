--! exit 1
--! stderr main.lua:3: error: nothing says what type 'n' of the message 'Loop' has
On.Message("Loop").Do(Message.Broadcast("Loop", { n = Message.Arg.n }))
