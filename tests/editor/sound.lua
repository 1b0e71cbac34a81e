-- What the language server must pass, beyond what the samples write.
Var.count = 3
Var.target = Object.None
Var.path = { Vector2(0, 0), Vector2(1, 1) }
Var.ready = false
for level = 1, 3 do Profile["best" .. level] = 0 end

local heal = Routine("Heal(object target) -> number", Routine.Arg.target.Var.count.Increment(), Return(1))

On.Update().Do(
  If(And(Var.ready, (Var.count % 2).Is(0), Math.Abs(-Var.count).Below(1))).Then(Var.target.Set(Object.Nearest("Main"))),
  Prefab.Instantiate("Shot").At(2 * Var.path.At(1) + Vector2.up).Into(Var.target),
  heal.Bind(Var.target).Run().Into(Var.count),
  Var.count.Set(Var.count.Add(1).Multiply(Math.Abs(Var.count))),
  { Wait(1), { Host.Shake(2) } }
)
