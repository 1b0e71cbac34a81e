--! ticks 6
Script("Strip", function()
  Socket("left", "hole", { at = Vector2(-1, 0) })
  Socket("right", "pin", { at = Vector2(1, 0) })
  Build.Part()
end)
Script("Menu", function() end)
local function chain(count)
  return For(count).Do(
    Prefab.Instantiate("Strip").At(Vector2(Loop.Index() * 2, 0)).Into(Local.new),
    Local.new.Do(Joint.Hinge("left", Local.last, "right")), Local.last.Set(Local.new))
end
On.Ready().Do(chain(3), Build.Save("a"), Target.Capture(), Build.Load("a").Every(2 / 60), Wait(0), Scene.Load("Menu"))
When.Quit().Do(Debug.Log(Object.Count("Strip"), Build.IsLoading(), Target.Count(), Target.CorrectCount()))
--> 0false00
