--! args --trace
--! ticks 2
Script("Odd\27name", function()
  Action("Wave\n")
  On.After(2 / 60).Do(Call(function(self)
    self.Do(Action.Cancel("Wave\n"))
  end))
end)
On.Ready().Do(Prefab.Instantiate("Odd\27name").Into(Var.other))
On.After(1 / 60).Do(Var.other.Do(Action.Activate("Wave\n")))
--> [tick 1] Odd\x1bname#2 start Wave\x0a (main.lua:10)
--> [tick 2] Odd\x1bname#2 cancel Wave\x0a (main.lua:6)
