Script("Flag", function() end)
On.Ready().Do(Prefab.Instantiate("Flag").At(Vector2(0, 9)).Into(Var.far), Prefab.Instantiate("Flag").At(Vector2(3, 4)))
for _, target in ipairs { Vector2(-2, 0), Var.far, "Flag" } do
  On.Update().Do(Transform.LookAt(target),
    Debug.Log(Transform.DirectionTo(target), Transform.DistanceTo(target), Math.Round(Transform.Forward(), 9)))
end
--> (-1, 0)2(-1, 0)
--> (0, 1)9(0, 1)
--> (0.6, 0.8)5(0.6, 0.8)
