Script("Foe", function()
  Var.hp, Var.name, Var.boss = 1, "", Object.None
  On.Ready().Do(Debug.Log(Transform.Position(), Transform.Rotation(), " ", Var.hp, Var.name, Var.boss, Object.Player()))
end)
Var.hp = 7
On.Ready().Do(
  Prefab.Instantiate("Foe").ForPlayer(2).With { hp = Var.hp, name = "x" }.Facing(Vector2(0, -3)).At(Vector2(4, 5))
    .With { boss = Object.Self() }
)
--> (4, 5)-90 7xMain2
