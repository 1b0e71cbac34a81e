-- Clumps of several scripts, some of them all in one place, and seekers far from any.
for i, count in ipairs { 3, 30, 500, 500 } do
  Script("Clump" .. i, function() Tag("Target") end)
  local scatter = Random.Direction() * Random.Range(0, i == 4 and 0 or 5)
  On.Ready().Do(For(count).Do(Prefab.Instantiate("Clump" .. i).At(Vector2(50, 0).Rotated(90 * i) + scatter)))
end
Script("Seeker", function()
  local distance = Transform.DistanceTo(Loop.Item())
  On.Update().Do(
    Local.least.Set(1e9),
    ForEach("Target").Do(If(distance.Below(Local.least)).Then(Local.least.Set(distance), Local.best.Set(Loop.Item()))),
    If(Object.Nearest("Target").Is(Local.best)).Then(GVar.right.Increment())
  )
end)
On.Ready().Do(For(200).Do(Prefab.Instantiate("Seeker").At(Random.Direction() * Random.Range(0, 300))))
When.Quit().Do(Debug.Log(GVar.right))
--> 200
