Game { space = "3d" }
local step = { Transform.MoveBy(Vector3.up), Transform.SetScale(Transform.Scale() * 2),
  If(Var.ahead.Exists()).Then(Debug.Log(Var.ahead.Position().y, Var.ahead.Scale().y, Transform.DistanceTo(Var.ahead))) }
Script("Link", function()
  Var.ahead = Object.None
  StateMachine("M").State("S").Update(step)
  Action("A").Update(step)
  BehaviorTree("T").Root(Tree.Task(step))
  On.Ready().Do(Action.Activate("A"))
end)
On.Ready().Do(For(2).Do(Prefab.Instantiate("Link").With { ahead = Var.last }.Into(Var.last)))
--> 011
--> 121
--> 241
