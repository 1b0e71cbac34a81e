local count = Routine("Count(number from, text name) -> number",
  Local.n.Set(Routine.Arg.from),
  For(2).Do(Wait(0), Local.n.Increment(), Debug.Log(Time.Tick(), " ", Routine.Arg.name, " ", Local.n)),
  Return(Local.n + Routine.Arg.from))
On.Ready().Do(
  Local.n.Set(-1),
  count.Run("a", Time.Tick() + 10).Into(Local.sum),
  Inject("later").Run(Local.sum).Into(Local.sum),
  Debug.Log(Local.sum, " ", Local.n)
)
Provide("later", count.Bind("b"))
--! ticks 4
--! resume 3
--> 1 a 11
--> 2 a 12
--> 3 b 23
--> 4 b 24
--> 46 -1
