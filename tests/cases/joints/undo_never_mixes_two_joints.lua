-- A joint that a step removed comes back as it was, whatever has used its socket since.
--! ticks 10
Script("Part", function()
  Socket("pin", "pin")
  Socket("hole", "hole")
end)
local function step(...) return History.Record("").Do(GVar.a.Do(...)) end
local function option(name) return Joint.Option(GVar.a, "pin", name) end
local undo = {
  History.Undo(), Wait(0),
  Debug.Log(Socket.Partner(GVar.a, "pin").Is(GVar.b), " ", Joint.Kind(GVar.a, "pin"), " ", option("speed"), " ",
    option("collide")),
}
On.Ready().Do(
  Prefab.Instantiate("Part").Into(GVar.a), Prefab.Instantiate("Part").Into(GVar.b),
  Prefab.Instantiate("Part").Into(GVar.c), GVar.a.Do(Joint.Hinge("pin", GVar.b, "hole", { speed = 3 })),
  step(Joint.Remove("pin")), GVar.a.Do(Joint.Fixed("pin", GVar.c, "hole", { collide = true })), undo,
  step(Joint.Remove("pin"), Joint.Hinge("pin", GVar.c, "hole", { speed = 3 })), GVar.a.Do(Joint.Remove("pin")), undo)
--> true hinge 3 0
--> true hinge 3 0
