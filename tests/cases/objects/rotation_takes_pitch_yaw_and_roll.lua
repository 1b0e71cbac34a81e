Game { space = "3d" }
local function turned(v, ...) return Math.Round(v.Rotated(Rotation(...)), 9) end
On.Ready().Do(Debug.Log(turned(Vector3.forward, 90, 0, 0), turned(Vector3.forward, 0, 90, 0),
  turned(Vector3.right, 0, 0, 90), turned(Vector3.up, 90, 90, 0)))
--> (0, -1, 0)(1, 0, 0)(0, 1, 0)(1, 0, 0)
