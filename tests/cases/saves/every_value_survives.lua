--! ticks 3
--! resume 1
--! resume 2
Var.numbers, Var.words, Var.things = List("number", 9), List("text", 4), List("object", 3)
Script("Thing")
local zero = Time.Tick() * 0
On.Ready().Do(
  ForEach { 0.1, 1e308, 5e-324, 2 ^ 53 + 2 }.Do(Var.numbers.Append(Loop.Item())),
  Var.numbers.Append(1 / zero), Var.numbers.Append(-1 / zero), Var.numbers.Append(zero / zero), Var.minus.Set(-zero),
  Var.words.Append(Text("é\"\\", zero)), Var.words.Append("\255\0a"), Var.words.Append("nan"),
  For(2).Do(Prefab.Instantiate("Thing").Into(Local.thing), Var.things.Append(Local.thing)), Object.Destroy(Local.thing))
On.After(3 / 60).Do(
  Debug.Log(Var.numbers, " ", Var.numbers.At(1) * 3 - 0.3, " ", Var.numbers.At(4) - 2 ^ 53, " ", 1 / Var.minus),
  Debug.Log(Var.words.At(1), Var.words.At(2).Is("\255\0a"), Var.words.At(3), Var.things))
--> [0.1, 1e+308, 4.9406564584125e-324, 9.007199254741e+15, inf, -inf, nan] 5.5511151231258e-17 2 -inf
--> é"\0truenan[Thing, none]
