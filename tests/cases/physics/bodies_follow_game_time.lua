--! ticks 100
-- It gains 1 each second, and a force while time stands still is not stored up.
Game { gravity = Vector2(1, 0), rate = 10 }
Body {}
RunsWhilePaused()
local function at(tick, ...)
  When.Changed(GVar.tick).Do(If(GVar.tick.Is(tick)).Then(Debug.Log(Math.Round(Physics.Velocity(), 6)), ...))
end
On.Update().Do(GVar.tick.Set(Time.Tick()), If(Or(Time.IsPaused(), Time.Delta().Is(0))).Then(Physics.AddForce(0, 5)))
at(10, Time.Pause())
at(20, Time.Resume(), Time.SetScale(0.5))
at(30, Time.SetScale(0))
at(40, Time.SetScale(3))
at(50, Time.SetScale(1), Time.Freeze(2))
at(80)
--> (1, 0)
--> (1, 0)
--> (1.5, 0)
--> (1.5, 0)
--> (4.5, 0)
--> (5.5, 0)
