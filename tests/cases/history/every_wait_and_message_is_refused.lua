Var.x = 0
On.Ready().Do(History.Record("a").Do(WaitUntil(Time.IsPaused())))
On.Ready().Do(History.Record("b").Do(For(2).Do(Tween(Var.x, 1, 1))))
On.Ready().Do(History.Record("c").Do(Object.Self().Do(Message.Send(Object.Self(), "Hi"))))
On.Message("Hi").Do()
--! exit 1
--! stderr main.lua:2: error: WaitUntil cannot be used in History.Record
--! stderr main.lua:3: error: Tween cannot be used in History.Record
--! stderr main.lua:4: error: Message.Send cannot be used in History.Record
