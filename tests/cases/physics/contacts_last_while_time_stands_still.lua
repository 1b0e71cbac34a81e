--! ticks 12
Hitbox.Box(200, 1).At(Vector2(0, -0.5))
Body { type = "static" }
RunsWhilePaused()
Script("Crate", function() Hitbox.Box(1, 1) Body {} end)
On.Ready().Do(Prefab.Instantiate("Crate").At(Vector2(0, 0.5)).Into(Var.crate))
local steps = { [2] = Time.Pause(), [4] = Time.Resume(), [6] = Time.SetScale(0), [10] = Object.Destroy(Var.crate) }
for tick, block in pairs(steps) do On.Update().Do(If(Time.Tick().Is(tick)).Then(block)) end
On.CollisionEnter().Do(Debug.Log("enter ", Time.Tick()))
On.CollisionStay().Do(Var.stays.Increment())
On.CollisionExit().Do(Debug.Log("exit ", Time.Tick(), " after ", Var.stays))
--> enter 1
--> exit 10 after 8
