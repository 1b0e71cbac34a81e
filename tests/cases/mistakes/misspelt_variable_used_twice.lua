--! exit 1
--! stderr main.lua:4: error: Var.sped is never declared or written; did you mean 'speed'?
Var.speed = 1
On.Update().Do(Var.step.Set(Var.sped * 2), Transform.Move(Vector2.up, Var.step),
  Debug.Log(Var.sped))
