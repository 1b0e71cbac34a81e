--! ticks 4
GVar.score = 5
On.Update().Do(
  If(Time.Tick().Is(2)).Then(GVar.score.Add(1), GVar.score.Add(1)),
  If(Time.Tick().Is(3)).Then(GVar.score.Add(1), GVar.score.Subtract(1))
)
When.Changed(GVar.score).Do(Debug.Log(GVar.score, " at ", Time.Tick()))
--> 7 at 2
