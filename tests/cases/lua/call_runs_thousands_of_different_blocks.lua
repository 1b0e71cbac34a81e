--! ticks 3
Var.word, Var.n = "", 0
On.Update().Do(Call(function(self)
  for i = 1, 700 do self.Do(Var.word.Set("w" .. self.Var.n + i)) end
  self.Do(Var.n.Add(700))
end))
When.Quit().Do(Debug.Log(Var.word))
--> w2100
