-- Sockets turn and scale with their parts, and snapping makes two coincide.
Game { space = "3d" }
Script("Plate", function() Socket("top", "hole", { at = Vector3(0, 0, 1), rotation = Rotation(-90, 0, 0) }) end)
Script("Peg", function() Socket("foot", "pin", { at = Vector3(1, 2, 0), rotation = Rotation(0, 90, 0) }) end)
local function rounded(v) return Vector3(Math.Round(v.x), Math.Round(v.y), Math.Round(v.z)) end
On.Ready().Do(
  Prefab.Instantiate("Plate").At(Vector3(10, 0, 0)).Into(Local.plate),
  Local.plate.Do(Transform.SetRotation(90), Transform.SetScale(3)),
  Debug.Log(rounded(Socket.Position(Local.plate, "top"))),
  Prefab.Instantiate("Peg").Into(Local.peg),
  Local.peg.Do(
    Socket.Snap("foot", Local.plate, "top"),
    Debug.Log(rounded(Socket.Position("foot")), " ", rounded(Transform.Position())),
    Socket.Snap("foot", Local.plate, "top", 90),
    Debug.Log(rounded(Socket.Position("foot")), " ", rounded(Transform.Position())),
    Joint.Hinge("foot", Local.plate, "top"),
    Debug.Log(Math.Round(Joint.Angle("foot")), " ", Math.Round(Joint.Angle(Local.plate, "top")))))
--> (13, 0, 0)
--> (13, 0, 0) (15, -1, 0)
--> (13, 0, 0) (13, -1, -2)
--> 90 90
