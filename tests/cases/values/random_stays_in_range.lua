GVar.seen = List("number", 9)
On.Ready().Do(
  For(500).Do(
    Local.x.Set(Random.Range(2, 3)), Local.n.Set(Random.Int(-1, 2)),
    If(Or(Local.x.Below(2), Local.x.Above(3), Local.n.Below(-1), Local.n.Above(2))).Then(Debug.Log("out of range")),
    If(Not(GVar.seen.Contains(Local.n))).Then(GVar.seen.Append(Local.n)),
    If(Or(Random.Chance(0), Not(Random.Chance(1)))).Then(Debug.Log("against the odds")),
    If(Math.Round(Random.Direction().Length(), 9).IsNot(1)).Then(Debug.Log("no direction"))
  ),
  Debug.Log(GVar.seen.Count())
)
--> 4
