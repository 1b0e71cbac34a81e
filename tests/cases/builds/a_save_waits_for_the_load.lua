--! ticks 6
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
On.Ready().Do(chain(3), Build.Save("a"), Build.Load("a").Every(2 / 60), Wait(0), Build.Save("b"), Target.Load("b"))
When.Spawned("Strip").Do(If(Time.Tick().Above(0)).Then(Build.Save("b")))
When.TargetChanged().Do(Debug.Log(Time.Tick(), " ", Target.Count()))
--> 4 3
