Script("Foe", function() Var.hp = 3; On.Ready().Do(Debug.Log("ready with ", Var.hp)) end)
On.Update().Do(
  Prefab.Instantiate("Foe").At(Vector2(1, 2)).Into(Var.foe), Var.foe.Var.hp.Increment(),
  Debug.Log(Object.Count("Foe"), Object.First("Foe"), Object.Nearest("Foe"), Var.foe.Position())
)
--> 1nonenone(1, 2)
--> ready with 4
