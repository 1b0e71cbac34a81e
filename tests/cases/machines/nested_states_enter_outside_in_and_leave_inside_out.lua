--! ticks 3
local m = StateMachine("M")
local function state(name) return m.State(name).Enter(Debug.Log("+", name)).Exit(Debug.Log("-", name)) end
state("Ground")
state("Idle").In("Ground")
state("Run").In("Ground")
state("Air")
state("Rise").In("Air")
state("Fall").In("Air")
On.After(1 / 60).Do(m.Switch("Run"), Debug.Log(m.Current(), " ", m.Is("Ground"), " ", m.Is("Idle")))
On.After(2 / 60).Do(m.Switch("Fall"))
On.After(3 / 60).Do(m.Switch("Air"))
--> +Ground
--> +Idle
--> -Idle
--> +Run
--> Run true false
--> -Run
--> -Ground
--> +Air
--> +Fall
--> -Fall
--> -Air
--> +Air
--> +Rise
