Game { space = "3d" }
Script("Shot", function() Var.tint = Color("#000"); On.Ready().Do(Debug.Log(Transform.Position(), Var.tint)) end)
Var.turn = Rotation(0, 90, 0)
On.Ready().Do(
  Call(function(self)
    self.Do(Transform.SetPosition({ x = 1, y = 2, z = 3 }), Transform.SetRotation(self.Var.turn))
    self.Do(Prefab.Instantiate("Shot").At(self.Position() * 2).With { tint = "#f00" })
  end),
  Debug.Log(Math.Round(Transform.Forward(), 9), Call(function(self) return self.Position() end).Returns("vector3")),
  Debug.Log(Math.Round(Vector3.forward.Rotated(Call(function() return 180 end).Returns("rotation")), 9))
)
--> (1, 0, 0)(1, 2, 3)
--> (0, 0, -1)
--> (2, 4, 6)(1, 0, 0, 1)
