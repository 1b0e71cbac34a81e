Script("Octopus", function()
  local odd = {}
  for i = 1, 300 do
    Action("A" .. i).Canceled(Var.canceled.Add(i))
    if i % 2 == 1 then odd[#odd + 1] = "A" .. i end
    if i < 300 then On.Ready().Do(Action.Activate("A" .. i)) end
  end
  Action.Group("Odd", odd)
  Action.Rule("A300").Cancels("Odd")
  Action.Rule("A298").Blocks("A1")
  On.ActionRefused("A1").Do(Var.blocker.Set(Action.Blocker()))
  On.Update().Do(Action.Activate("A300"), Action.Activate("A1"),
    If(Object.Self().Id().Is(11)).Then(Debug.Log(Var.canceled, " ", Var.blocker)))
end)
On.Ready().Do(For(10).Do(Prefab.Instantiate("Octopus")))
--> 22500 A298
