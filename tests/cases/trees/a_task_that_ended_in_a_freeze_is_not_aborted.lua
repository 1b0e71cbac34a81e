--! ticks 5
Script("Ant", function()
  local task = Tree.Task(GVar.starts.Increment(), Wait(0).Unscaled(), GVar.ends.Increment()).Aborted(Debug.Log("never"))
  BehaviorTree("T").Root(Tree.Guard(Time.Tick().IsNot(4), task))
end)
On.Ready().Do(For(20).Do(Prefab.Instantiate("Ant")))
On.After(0).Do(Time.Freeze(2 / 60))
On.LateUpdate().Do(Debug.Log(Time.Tick(), ": ", GVar.starts, " ", GVar.ends))
--> 1: 20 0
--> 4: 20 20
--> 5: 40 20
