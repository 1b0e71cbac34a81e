Script("Dot", function() On:Ready():Do(Debug:Log(Transform:Position():Length())) end)
local n = Var.n
On:Ready():Do(
  n:Set(2), n:Add(n), n.Multiply(n), n:Increment(),
  If(n:Is(n)):Then(Debug:Log(n)):Else(),
  Prefab:Instantiate("Dot"):At(Vector2(3, 4))
)
--> 17
--> 5
