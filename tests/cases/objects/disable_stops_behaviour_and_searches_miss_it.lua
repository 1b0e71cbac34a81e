--! ticks 4
--! resume 2
Script("Foe", function()
  Hitbox.Circle(1)
  StateMachine("M").State("S").Update(Debug.Log("state ", Time.Tick()))
  Action("A").Duration(2 / 60).Update(Debug.Log("never")).End(Debug.Log("end ", Time.Tick()))
  BehaviorTree("T").Root(Tree.Task(Debug.Log("task ", Time.Tick())))
  On.Ready().Do(Action.Activate("A"), Object.Disable())
end)
On.Ready().Do(
  Prefab.Instantiate("Foe").At(Vector2(3, 0)).Into(Var.foe), Wait(3 / 60),
  Debug.Log(Object.Within("Foe", 9).Count(), Object.Within("Foe", 9).First(), Transform.DistanceTo("Foe")),
  Debug.Log(Physics.Raycast(Vector2.zero, Vector2.right, 9).Object())
)
On.LateUpdate().Do(If(Time.Tick().Is(3)).Then(Object.Enable(Var.foe)))
--> 0noneinf
--> none
--> end 4
--> state 4
--> task 4
