--! ticks 3
Script("Strip", function()
  Socket("left", "hole", { at = Vector2(-1, 0) })
  Socket("right", "pin", { at = Vector2(1, 0) })
  Build.Part()
end)
local function chain(count)
  return For(count).Do(
    Prefab.Instantiate("Strip").At(Vector2(Loop.Index() * 2, 0)).Into(Local.new),
    Local.new.Do(Joint.Hinge("left", Local.last, "right")), Local.last.Set(Local.new))
end
On.Ready().Do(chain(9), Build.Save("a"), Build.Load("a").Every(1 / 240))
On.Update().Do(Debug.Log(Object.Count("Strip"), Build.IsLoading()))
--> 1true
--> 5true
--> 9false
