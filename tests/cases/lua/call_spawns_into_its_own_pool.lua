Script("Cell", function()
  On.Update().Do(Var.n.Set(1), Call(function(self)
    for _ = 1, 30 do self.Do(Prefab.Instantiate("Cell")) end
    self.Var.n = self.Var.n + 1
  end), GVar.sum.Add(Var.n))
end)
On.Ready().Do(For(10).Do(Prefab.Instantiate("Cell")))
When.Quit().Do(Debug.Log(GVar.sum, " ", Object.Count("Cell")))
--> 20 310
