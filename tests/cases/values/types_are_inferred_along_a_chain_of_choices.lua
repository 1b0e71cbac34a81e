-- Enough links for the compiler to chase them within a round, with types that only their far ends give.
Script("Foe", function() Var.hp = 3 end)
local b, n = {}, 30
for i = n, 1, -1 do local p = Var["v"..(i-1)]
  b[#b+1] = Var["v"..i].Set(IfElse(And(Time.IsPaused(), p.Exists()), Object.None, IfElse(Var.flag, Object.Self(), p)))
  b[#b+1] = Var["t"..i].Set(IfElse(Var["t"..(i-1)].Is("a"), Var["t"..(i-1)], Text("b", i)))
  b[#b+1] = Var["n"..i].Set(IfElse(Var["n"..(i-1)].Above(0), Var["n"..(i-1)], 2) + 1)
end
Var.flag, Var.t0, Var.n0 = false, "a", 1
On.Ready().Do(Prefab.Instantiate("Foe").Into(Var.v0), For(n).Do(b),
  Debug.Log(Var["v"..n], Var["v"..n].Var.hp, Var["t"..n], Var["n"..n]))
--> Foe3a31
