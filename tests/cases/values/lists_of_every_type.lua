Var.path, GVar.words, Var.crew = List("vector2", 2, { Vector2.up }), List("text", 2, { "a" }), List("object", 2)
On.Ready().Do(
  Var.path.Append(Vector2(3, 4)), GVar.words.Append(Text("b", 1)), Var.crew.Append(Object.Self()),
  Debug.Log(Var.path.At(2).y, Var.path.IndexOf(Vector2(3, 4)), GVar.words.Contains("b1"), Var.crew.At(1).Name())
)
--> 42trueMain
