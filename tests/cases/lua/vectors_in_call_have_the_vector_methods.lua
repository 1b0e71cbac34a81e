Var.v = Vector2(3, 4)
On.Ready().Do(Call(function(self)
  local v = self.Var.v
  print(v.Length(), v:Normalized(), v.DistanceTo(v * 2), v.Rotated(90), v.z)
end))
--> 5	(0.6, 0.8)	5	(-4, 3)	nil
