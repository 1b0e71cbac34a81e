--! stderr main.lua:2: warning:
On.Ready().Do(Debug.Log(Message.Arg.n, " ", Event.Amount(), " ", Message.Sender()))
--> 0 0 none
