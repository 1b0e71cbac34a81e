Data.Type("Trap", { fields = { sprung = "callback", reset = { type = "callback", default = "Reset" } } })
local trap = Data.Load("trap.json", "Trap")
On.Ready().Do(trap.sprung.Run(Object.Self()), trap.reset.Run())
Routine("Push(object victim, number force, vector2 way)",
  Debug.Log(Routine.Arg.victim, " ", Routine.Arg.way * Routine.Arg.force))
Routine("Reset()", Debug.Log("reset"))
--> Main (0, 3)
--> reset
--! file trap.json
{ "sprung": { "call": "Push", "with": { "force": 3, "way": [0, 1] } } }
