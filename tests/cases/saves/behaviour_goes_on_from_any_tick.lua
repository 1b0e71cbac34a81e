--! ticks 8
--! resume 0
--! resume 1
--! resume 3
--! resume 5
Game { rate = 10, space = "3d" }
local function say(...) return Debug.Log(Time.Tick(), " ", ...) end
local m = PriorityMachine("M")
m.State("Walk", 1).Args { speed = 1 }.Enter(say("walks at ", State.Arg.speed))
m.State("Stun", 2).Enter(say "stunned", Wait(0.6), m.Pop("Stun"))
Action("Jab").Duration(0.2).End(say "jab ends")
Action("Cross").Duration(0.3).Start(say "cross")
Action.Combo("Punches", { "Jab", "Cross" }).Window(0.4, 0.5)
BehaviorTree("T").Root(Tree.Cooldown(9, Tree.Parallel(
  Tree.Task(Tween(Transform.Position(), Vector3(0, 0, 7), 0.7), say(Transform.Position())),
  Tree.Task(ForEach { "a", "b" }.Do(Wait(0.2), say(Loop.Item())))
)))
On.Ready().Do(m.Push("Stun"), m.Push("Walk", { speed = 4 }), For(2).Do(Action.Activate("Punches").Buffer(1)))
--> 0 stunned
--> 2 jab ends
--> 3 a
--> 4 cross
--> 5 b
--> 6 walks at 4
--> 8 (0, 0, 7)
