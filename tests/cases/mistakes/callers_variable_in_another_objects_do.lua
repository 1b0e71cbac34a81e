--! stderr main.lua:5: warning: inside .Do, Var.power is the other object's, which has none
Var.power = 3
Var.target = Object.None
Script("Crate", function() Var.hp = 10 end)
On.Ready().Do(Prefab.Instantiate("Crate").Into(Var.target), Var.target.Do(Var.hp.Subtract(Var.power)))
