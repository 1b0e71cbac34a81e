Var.hp = 20
On.Every(1).Do(
  Var.hp.Subtract(8),
  Debug.Log("the knight is hit at ", Time.Elapsed(), " s"),
  If(Var.hp.AtMost(0)).Then(Game.Quit())
)
