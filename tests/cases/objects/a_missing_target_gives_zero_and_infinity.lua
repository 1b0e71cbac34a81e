Script("Flag", function() end)
On.Ready().Do(Transform.SetPosition(Vector2(1, 1)), Transform.SetRotation(30))
for _, target in ipairs { Object.None, "Flag" } do
  On.Update().Do(Transform.LookAt(target), Transform.MoveTowards(target, 5),
    Debug.Log(Transform.DirectionTo(target), Transform.DistanceTo(target), Transform.Position(), Transform.Rotation()))
end
--> (0, 0)inf(1, 1)30
--> (0, 0)inf(1, 1)30
