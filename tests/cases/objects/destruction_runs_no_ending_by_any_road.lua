--! ticks 3
Script("Foe", function()
  local never = Debug.Log("never")
  StateMachine("M").State("S").Exit(never)
  Action("A").End(never).Canceled(never).Finally(never)
  BehaviorTree("T").Root(Tree.Task(Wait(9)).Aborted(never))
  On.Ready().Do(Action.Activate("A"))
  On.Destroy().Do(Debug.Log("gone ", Time.Tick()))
end)
Script("Cart", function() Child("foe", "Foe") end)
Script("Level")
On.Ready().Do(
  For(2).Do(Prefab.Instantiate("Foe")), Prefab.Instantiate("Cart"), Wait(2 / 60),
  Object.Destroy(Object.First("Foe")), Object.Destroy(Object.First("Cart")), Wait(0), Scene.Load("Level")
)
--> gone 2
--> gone 2
--> gone 3
