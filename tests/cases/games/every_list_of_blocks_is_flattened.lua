--! ticks 2
local function say(word) return { {}, { Debug.Log(word) } } end
local m = StateMachine("M")
m.State("A").Enter(say "enter").Update(say "update").Exit(say "exit").To("B")
m.State("B").PhysicsUpdate(If(Time.Tick().Is(2)).Then().ElseIf(Time.IsPaused()).Then().Else(say "physics"))
Action("A").Start(say "start").End(say "end").Canceled(say "canceled").Finally(say "finally")
BehaviorTree("T").Root(Tree.Guard(Time.Tick().Is(1), Tree.Task(say "task", Wait(9)).Aborted(say "aborted")))
On.Ready().Do(
  Action.Activate("A"), Action.Cancel("A"), Object.Self().Do(say "do"), History.Record("").Do(say "record"),
  Forever().Do(say "forever", { Break() }), ForEach("Main").Do(say "each")
)
When.Quit().Do(Call(function(self) self.Do(say "call") end))
--> start
--> canceled
--> finally
--> do
--> record
--> forever
--> each
--> enter
--> update
--> exit
--> task
--> physics
--> aborted
--> call
