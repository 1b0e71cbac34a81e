local arg = Routine.Arg
local show = Callback("Show")
local loud = show.Bind { prefix = "!" }
On.Ready().Do(
  show.Run("a", 1, Object.Self()),
  show.Run(Object.Self(), 2, "b"),
  show.Run(3, Object.Self(), { prefix = "c", twice = true }),
  loud.Run(Object.Self(), 4),
  loud.Bind(5):Run(true, Object.None),
  -- Values of one type keep their order.
  Debug.Log(Callback("Less").Run(9, 2), " ", Callback("Less").Bind { a = 1 }.Run(3), " ", Callback("Less").Run(9)),
  Callback("Paint").Run("red", "blue"),
  Callback("Paint").Run("sky", Color("blue"))
)
Routine("Show(text prefix, number n, object who, bool twice = false)",
  Debug.Log(arg.prefix, " ", arg.n, " ", arg.who, " ", arg.twice))
Routine("Less(number a, number b = 0.5) -> number", Return(arg.a - arg.b))
Routine("Paint(color tint, text name)", Debug.Log(arg.name, " ", arg.tint))
--> a 1 Main false
--> b 2 Main false
--> c 3 Main true
--> ! 4 Main false
--> ! 5 none true
--> 7 -2 8.5
--> blue (1, 0, 0, 1)
--> sky (0, 0, 1, 1)
