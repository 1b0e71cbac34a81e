--! ticks 3
Script("Bomb", function()
  BehaviorTree("T").Root(Tree.Parallel(
    Tree.Task(Wait(9)).Aborted(Debug.Log("never")),
    Tree.Selector(Tree.Task(Debug.Log("boom"), Object.Destroy(), Tree.Fail()), Tree.Task(Debug.Log("never")))
  ))
end)
On.Ready().Do(Prefab.Instantiate("Bomb"))
--> boom
