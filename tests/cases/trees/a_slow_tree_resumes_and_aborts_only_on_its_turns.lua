--! ticks 12
local function say(what) return Debug.Log(Time.Tick() - Var.start, " ", what) end
BehaviorTree("T").Every(3 / 60).Root(Tree.Guard(Time.Tick().Below(Var.start + 7), Tree.Task(
  Var.start.Set(Time.Tick()), Wait(1 / 60), say "waited", WaitUntil(Time.Tick().Above(Var.start + 3)), say "held",
  Wait(9)
).Aborted(say "aborted", Game.Quit())))
--> 3 waited
--> 6 held
--> 9 aborted
