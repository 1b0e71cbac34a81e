Var.x = -2.5
local x = Var.x
On.Ready().Do(
  Debug.Log(Math.Abs(x), " ", Math.Min(x, 1), " ", Math.Max(x, 1), " ", Math.Floor(x), " ", Math.Ceil(x)),
  Debug.Log(Math.Clamp(x, -1, 1), " ", Math.Clamp(-x, -1, 1), " ", Math.Clamp(x, -3, 3)),
  Debug.Log(Math.Sign(x), " ", Math.Sign(x * 0), " ", Math.Sign(-x), " ", Math.Sqrt(x * x), " ",
    Math.Lerp(x, 7.5, 0.25))
)
--> 2.5 -2.5 1 -3 -2
--> -1 1 -2.5
--> -1 0 1 2.5 0
