-- A warning about a live action or part comes at its object's turn, and names the first object's mistake.
--! stderr unknown input action 'Second'
--! stderr 'second'
Script("Probe", function()
  Var.action, Var.part, Var.label, Var.held = "Move", "up", "", false
  On.Ready().Do(
    If(Object.Self().Id().Above(2)).Then(Var.action.Set("Third"), Var.part.Set("third")),
    For(2).Do(
      Var.held.Set(Input.IsHeld(Var.action)),
      Var.label.Set(Input.Label("Move", Var.part)),
      Var.action.Set("Second"),
      Var.part.Set("second")))
end)
On.Ready().Do(For(9).Do(Prefab.Instantiate("Probe")))
