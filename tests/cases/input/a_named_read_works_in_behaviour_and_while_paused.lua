--! ticks 3
--! at 2 key Space down
--! at 3 key D down
Script("Hero", function()
  RunsWhilePaused()
  local m = StateMachine("M")
  m.State("Idle").To("Air").When(Input.IsPressed("Jump"))
  m.State("Air").Enter(Debug.Log("air ", Time.Tick()))
  BehaviorTree("T").Root(Tree.Guard(Input.Magnitude("Move").Above(0), Tree.Task(Debug.Log(Input.Direction("Move")))))
end)
On.Ready().Do(Time.Pause(), Prefab.Instantiate("Hero"), Prefab.Instantiate("Hero").ForPlayer(2))
--> air 2
--> (1, 0)
