On.Ready().Do(History.Record("a").Do(Wait(1)))
On.Ready().Do(History.Record("b").Do(If(Time.IsPaused()).Then(Object.Damage(Object.Self(), 1))))
On.Ready().Do(History.Record("c").Do(Message.Broadcast("Hi")))
On.Ready().Do(History.Record("d").Do(History.Undo()))
On.Ready().Do(History.Record("e"))
--! exit 1
--! stderr main.lua:1: error: Wait cannot be used in History.Record
--! stderr main.lua:2: error: Object.Damage cannot be used in History.Record
--! stderr main.lua:3: error: Message.Broadcast cannot be used in History.Record
--! stderr main.lua:4: error: History.Undo cannot be used in History.Record
--! stderr main.lua:5: error: History.Record has no .Do(...)
