--! ticks 4
--! resume 2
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
On.Ready().Do(chain(2), Build.Remember(), Wait(0), Object.Destroy(Object.First("Strip")), Wait(2 / 60), Build.Restore())
When.Spawned("Strip").Do(Debug.Log(Time.Tick(), " ", Build.PartId(Event.Object()), Joint.Kind(Event.Object(), "right")))
--> 0 2hinge
--> 0 3
--> 3 2hinge
