--! at 1 key E down
Input:Button("Use", "key:E"):Player(2, "key:O")
Hitbox:Circle(1):At(Vector2.up)
local m = StateMachine("M")
m:State("A"):Args { n = 1 }:To("B"):When(Action:IsActive("One"))
m:State("B"):Enter(Debug:Log(m:Current(), m:Is("B")))
m:Any():To("A"):After(9)
m:Initial("A")
Action("One"):Duration(1):Start(Debug:Log("one"))
Action("Two")
Action:Group("Both", { "One", "Two" })
Action:Rule("Both"):Blocks("Both")
Action:Combo("C", { "One", "Two" }):Window(0, 1)
BehaviorTree("T"):Root(Tree:Branch(Time:Tick()):Case(1, Tree:Task(Debug:Log("task")):Aborted()))
On:Input("Use"):IsPressed():Do(Action:Activate("C"):Buffer(1), Object:Self():Do(Message:Broadcast("Hi", { n = 2 })))
On:Message("Hi"):From(Object:Self()):Do(Debug:Log(Math:Max(Message.Arg.n, 1), Object:Within("Main", 1):Count()))
On:LateUpdate():Do(Call(function(self) self:Do(Debug:Log(self:Id(), #World:All("Main"))) end), Game:Quit())
--> one
--> 20
--> Btrue
--> task
--> 11
