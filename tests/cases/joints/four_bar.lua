-- A crank and rocker stands still in a pause, and then turns without coming apart, also after a load.
--! ticks 272
--! resume 100
RunsWhilePaused()
Script("Ground", function()
  Body { type = "static" }
  Socket("a", "pin")
  Socket("b", "hole", { at = Vector2(4, 0) })
end)
for name, length in pairs { Crank = 1, Coupler = 5, Rocker = 4 } do
  Script(name, function()
    Hitbox.Box(length, 0.2).At(Vector2(length / 2, 0))
    Body { ignores = { "Crank", "Rocker" } }
    Socket("a", "hole")
    Socket("b", "pin", { at = Vector2(length, 0) })
  end)
end
local function attach(part, other, socket, turn, options)
  return part.Do(Socket.Snap("a", other, socket, turn), Joint.Hinge("a", other, socket, options))
end
local slope = math.deg(math.atan(4, 3))
local function rocker_is_at(degrees) return Math.Abs(Local.rocker.Rotation() - degrees).Below(1) end
On.Ready().Do(
  Time.Pause(),
  Prefab.Instantiate("Ground").Into(Local.ground), Prefab.Instantiate("Crank").Into(Local.crank),
  Prefab.Instantiate("Coupler").Into(Local.coupler), Prefab.Instantiate("Rocker").Into(Local.rocker),
  attach(Local.crank, Local.ground, "a", 0, { speed = 180 }),
  attach(Local.coupler, Local.crank, "b", slope, {}),
  attach(Local.rocker, Local.coupler, "b", -90 - slope, {}),
  Local.rocker.Do(Joint.Hinge("b", Local.ground, "b")),
  Var.rocker.Set(Local.rocker),
  Wait(0.5), Debug.Log(Local.crank.Rotation(), " ", Socket.Partner(Local.ground, "b")), Time.Resume(),
  Wait(61 / 60), Debug.Log(Math.Round(Local.crank.Rotation() / 10), " ", rocker_is_at(-math.deg(math.acos(0.4)))),
  Wait(3), Debug.Log(Math.Round(Local.crank.Rotation() / 10), " ", rocker_is_at(-90)),
  Debug.Log(Var.gap.Below(0.01)))
Var.gap = 0
On.LateUpdate().Do(Var.gap.Set(Math.Max(Var.gap, (Socket.Position(Var.rocker, "b") - Vector2(4, 0)).Length())))
--> 0 Rocker
--> 18 true
--> 72 true
--> true
