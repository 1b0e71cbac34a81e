Var.n = 2
On.Ready().Do(Call(function(self, n, word, on, v, me, nobody, list, nothing, last)
  print(n + 1, word .. "!", on, v.x + v.y, me == self, nobody, list[2], nothing, last)
end, Var.n, Text("a", 1), Var.n.Is(2), Vector2(Var.n, 0.5), Object.Self(), Object.None, { 7, 8 }, nil, "end"))
--> 3	a1!	true	2.5	true	nil	8	nil	end
