Game { space = "3d" }
Script("Camera", function()
  On.LateUpdate().Do(Debug.Log(Math.Round(Transform.Position(), 9), " ", Math.Round(Transform.Forward(), 9)))
end)
Child("camera", "Camera").At(Vector3(0, 1, -4))
On.Update().Do(Transform.SetRotation(90), Transform.MoveBy(Vector3(0, 0, 7)))
--> (-4, 1, 7) (1, 0, 0)
