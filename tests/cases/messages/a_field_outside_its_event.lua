--! stderr main.lua:2: warning: Message.Arg.n reads zero here: it belongs in On.Message
On.Ready().Do(Debug.Log(Message.Arg.n, " ", Event.Amount(), " ", Message.Sender()))
--> 0 0 none
