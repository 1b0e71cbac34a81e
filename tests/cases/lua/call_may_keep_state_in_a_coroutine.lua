--! ticks 2
Var.n = 0
On.Update().Do(Call(coroutine.wrap(function(self)
  for i = 1, 9 do
    self.Do(Var.n.Add(i))
    coroutine.yield()
  end
end)), Debug.Log(Var.n))
--> 1
--> 3
