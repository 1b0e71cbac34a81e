--! ticks 3
RunsWhilePaused()
On.Update().Do(Debug.Log("before"))
BehaviorTree("T").Root(Tree.Task(Wait(0).Unscaled(), Debug.Log("woke"),
  Time.Pause(), Wait(0).Unscaled(), Debug.Log("again")))
--> before
--> before
--> woke
--> before
--> again
