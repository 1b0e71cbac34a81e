-- A snap, a join, a motor's change, an unjoin and the end of a joined part are each undone and redone.
--! ticks 20
Script("Plate", function() Socket("hole", "hole", { at = Vector2(1, 0) }) end)
Script("Peg", function() Socket("pin", "pin") end)
local function step(...)
  return { History.Record("step").Do(...), Wait(0) }
end
local show = Debug.Log(GVar.peg.Position(), " ", Socket.Partner(GVar.plate, "hole"), " ",
  Joint.Option(GVar.plate, "hole", "speed"))
On.Ready().Do(
  Prefab.Instantiate("Plate").Into(GVar.plate), Prefab.Instantiate("Peg").At(Vector2(5, 5)).Into(GVar.peg), Wait(0),
  step(GVar.peg.Do(Socket.Snap("pin", GVar.plate, "hole"))),
  step(GVar.peg.Do(Joint.Hinge("pin", GVar.plate, "hole", { speed = 7 }))),
  step(GVar.plate.Do(Joint.SetMotor("hole", 8))),
  step(GVar.plate.Do(Joint.Remove("hole"))),
  show,
  For(4).Do(History.Undo(), Wait(0), show),
  For(4).Do(History.Redo(), Wait(0), show),
  History.Undo(), Wait(0),
  step(GVar.peg.Do(Object.Destroy())), Debug.Log(Socket.IsFree(GVar.plate, "hole")),
  History.Undo(), Wait(0), show,
  History.Redo(), Wait(0), Debug.Log(Socket.IsFree(GVar.plate, "hole")))
--> (1, 0) none 0
--> (1, 0) Peg 8
--> (1, 0) Peg 7
--> (1, 0) none 0
--> (5, 5) none 0
--> (1, 0) none 0
--> (1, 0) Peg 7
--> (1, 0) Peg 8
--> (1, 0) none 0
--> true
--> (1, 0) Peg 8
--> true
