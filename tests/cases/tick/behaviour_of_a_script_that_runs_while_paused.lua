--! ticks 6
--! resume 2
Game { rate = 10 }
local function body(runs)
  if runs then RunsWhilePaused() end
  local function say(what) return Debug.Log(Time.Tick(), " ", Object.Self(), " ", what) end
  local m = StateMachine("M")
  m.State("A").To("B").After(0.2)
  m.State("B").Enter(say "state")
  Action("A").Duration(0.3).Start(say "starts").Cooldown(0.4)
  BehaviorTree("T").Root(Tree.Task(Wait(0.4), say "task", Wait(9)))
  On.Ready().Do(Action.Activate("A"), Action.Activate("A").Buffer(0.4), Tween(Var.x, 6, 0.6), say(Var.x))
end
Script("Awake", body, true)
Script("Asleep", body, false)
On.Ready().Do(Time.Pause(), Prefab.Instantiate("Awake"), Prefab.Instantiate("Asleep"))
--> 0 Awake starts
--> 0 Asleep starts
--> 2 Awake state
--> 4 Awake starts
--> 5 Awake task
--> 6 Awake 6
