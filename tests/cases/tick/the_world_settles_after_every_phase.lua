--! at 1 key Space down
On.Message("Note").Do(Debug.Log("settled ", Message.Arg.phase))
local function note(phase) return { Debug.Log(phase), Message.Broadcast("Note", { phase = phase }) } end
On.Ready().Do(Wait(0), note "resume")
On.Input("Jump").Do(note "input")
On.Update().Do(note "update")
On.PhysicsUpdate().Do(note "physics")
On.LateUpdate().Do(note "late")
--> resume
--> settled resume
--> input
--> settled input
--> update
--> settled update
--> physics
--> settled physics
--> late
--> settled late
