--! ticks 9
--! resume 2
Game { rate = 10 }
Var.t = 0.1
local function say(what) return Debug.Log(Time.Tick(), " ", what) end
local m = StateMachine("M")
m.State("A").To("B").After(Var.t * 2)
m.State("B").Enter(say "state")
Action("One").Duration(Var.t * 3).Cooldown(Var.t * 4).Start(say "one").End(say "over")
Action("Two").Start(say "two")
Action.Combo("C", { "One", "Two" }).Window(Var.t * 5, Var.t * 6)
BehaviorTree("T").Root(Tree.Cooldown(Var.t * 7, Tree.Task(say "task")))
On.Ready().Do(Action.Activate("C"), Action.Activate("C").Buffer(Var.t * 5))
--> 0 one
--> 1 task
--> 2 state
--> 3 over
--> 5 two
--> 8 task
