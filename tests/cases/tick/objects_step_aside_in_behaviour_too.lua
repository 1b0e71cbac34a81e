Script("Cell", function()
  local id = Object.Self().Id()
  local function step(name) return { If(id.Is(2)).Then(Call(function() end)), Debug.Log(name, id) } end
  StateMachine("M").State("S").Enter(step "enter").Update(step "state")
  Action("A").Update(step "action")
  BehaviorTree("T").Root(Tree.Task(step "task"))
  On.Ready().Do(Action.Activate("A"))
  On.Message("Hi").Do(step(Message.Arg.word))
end)
On.Ready().Do(For(2).Do(Prefab.Instantiate("Cell")))
On.LateUpdate().Do(Message.Broadcast("Hi", { word = "a" }), Message.Broadcast("Hi", { word = "b" }))
--> enter3
--> enter2
--> state3
--> state2
--> action3
--> action2
--> task3
--> task2
--> a3
--> b3
--> a2
--> b2
