--! ticks 299
Script("Walker", function()
  local m = StateMachine("M")
  for i = 1, 300 do m.State("S" .. i).Update(GVar.sum.Add(i)).To("S" .. i % 300 + 1) end
  When.Quit().Do(If(m.Is("S300")).Then(GVar.arrived.Increment()))
end)
Script("Judge", function() When.Quit().Do(Debug.Log(GVar.arrived, " ", GVar.sum)) end)
On.Ready().Do(For(10).Do(Prefab.Instantiate("Walker")), Prefab.Instantiate("Judge"))
--> 10 448500
