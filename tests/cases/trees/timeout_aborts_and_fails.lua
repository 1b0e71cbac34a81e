--! ticks 6
local function say(words) return Debug.Log(Time.Tick(), " ", words) end
BehaviorTree("T").Root(Tree.Selector(
  Tree.Timeout(3 / 60, Tree.Task(Forever().Do(say("runs"), Wait(0))).Aborted(say("aborted"))),
  Tree.Timeout(0, Tree.Task(say("in time")))
))
--> 1 runs
--> 2 runs
--> 3 runs
--> 4 aborted
--> 4 in time
--> 5 runs
--> 6 runs
