--! ticks 3
--! at 2 reload main.lua
local calls = 0
On.Ready().Do(Save.Write("start"))
On.Update().Do(Var.n.Increment(), Call(function(_, n) calls = calls + 1; print(n, calls) end, Var.n),
  If(Time.Tick().Is(2)).Then(Save.Load("start")))
--> 1	1
--> 2	1
--> 1	2
