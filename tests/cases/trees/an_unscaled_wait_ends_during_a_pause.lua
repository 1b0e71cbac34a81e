--! ticks 8
--! resume 2
--! resume 3
local function say(what) return Debug.Log(Time.Tick(), " ", what) end
BehaviorTree("T").Root(Tree.Parallel(
  Tree.Sequence(
    Tree.Task(Time.Pause(), Wait(2 / 60).Unscaled(), say "woke", Time.Resume()),
    Tree.Invert(Tree.Task(say "next", Time.Freeze(3 / 60), Wait(0).Unscaled(), say "fails", Tree.Fail())),
    Tree.Task(say "last")
  ),
  Tree.Repeat(Tree.Task(say "turn"))
))
--> 1 turn
--> 3 woke
--> 4 next
--> 4 turn
--> 5 fails
--> 8 last
--> 8 turn
