Game { space = "3d" }
local N = 40000
On.Ready().Do(
  For(N).Do(
    If(Random.Chance(0.3)).Then(Var.lucky.Increment()), If(Random.Range(2, 6).Below(3)).Then(Var.low.Increment()),
    If(Random.Int(1, 5).Is(5)).Then(Var.top.Increment()),
    Local.way.Set(Random.Direction()), Var.drift.Add(Local.way), Var.length.Add(Local.way.Length())
  ),
  Debug.Log(Math.Round(Var.lucky / N * 20), " ", Math.Round(Var.low / N * 20), " ", Math.Round(Var.top / N * 20)),
  Debug.Log(Math.Round(Var.drift / N, 1), Math.Round(Var.length / N, 6))
)
--> 6 5 4
--> (0, 0, 0)1
