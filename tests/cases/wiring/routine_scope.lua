local root = Routine("Root(number of) -> number",
  For(10).Do(Local.x.Add(1), If((Local.x * Local.x).AtLeast(Routine.Arg.of)).Then(Return(Local.x))))
local bump = Routine("Bump(number by) -> number", Var.n.Add(1), Return(Routine.Arg.by))
local both = Routine("Both(number of) -> vector2", Return(Vector2(root.Run(Routine.Arg.of * 4), Routine.Arg.of)))
Var.n = 1
On.Ready().Do(
  -- A routine has Locals of its own, afresh at each call, and gives zero if it ends without Return.
  Local.x.Set(50), Debug.Log(root.Run(9), " ", root.Run(root.Run(81)), " ", root.Run(1000), " ", Local.x),
  -- An argument is computed once, at the call; so is one that was bound.
  Debug.Log(bump.Run(Var.n), " ", bump.Bind(Var.n).Run(), " ", Var.n),
  Debug.Log(both.Run(4), " ", IfElse(Var.n.Is(0), bump.Run(1), Var.n))
)
When.Changed(root.Run(Time.Tick())).Do(Debug.Log("root at ", Time.Tick()))
--! ticks 5
--> 3 3 0 50
--> 1 2 3
--> (4, 4) 3
--> root at 2
--> root at 5
