local function brain(data)
  Var.fear = 5
  BehaviorTree("Brain").Root(Tree.Selector(
    Tree.Guard(Var.fear.Above(data.courage), Tree.Task(Debug.Log(Object.Self(), " flees"))),
    Tree.Task(Debug.Log(Object.Self(), " stays"))
  ))
end
Script("Rat", brain, { courage = 1 })
Script("Wolf", brain, { courage = 8 })
On.Ready().Do(Prefab.Instantiate("Rat"), Prefab.Instantiate("Wolf"), Prefab.Instantiate("Wolf").With { fear = 9 })
--> Rat flees
--> Wolf stays
--> Wolf flees
