Animation.Clip("Run", { frames = { 1, 2 }, fps = 60 })
On.Ready().Do(Action.Activate("A"), Action.Activate("B"), Animation.Play("Run"))
Action("A").Update(Debug.Log("action A"))
BehaviorTree("T").Root(Tree.Task(Debug.Log("tree")))
On.Animation("Run").Frame(2).Do(Debug.Log("frame"))
On.Update().Do(Debug.Log("handler"))
StateMachine("M").State("S").Update(Debug.Log("machine"))
Action("B").Update(Debug.Log("action B"))
On.After(0).Do(Debug.Log("timer"))
--> action A
--> tree
--> frame
--> handler
--> machine
--> action B
--> timer
