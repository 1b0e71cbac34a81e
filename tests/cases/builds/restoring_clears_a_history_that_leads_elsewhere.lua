--! ticks 9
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
local first = Object.First("Strip")
local show = { Wait(0), Debug.Log(History.CanUndo(), " ", Object.Count("Strip"), " ", Build.PartId(first),
  first.Position(), Joint.Kind(first, "left")) }
On.Ready().Do(
  Build.Restore(), History.Record("row").Do(chain(2)), Build.Remember(), Wait(0),
  Object.Disable(first), Build.Restore(), show,
  Object.Destroy(first), Build.Restore(), show,
  History.Record("move").Do(first.Do(Transform.MoveBy(Vector2(0, 1)))), Build.Restore(), show)
--> true 2 2(2, 0)
--> false 2 3(4, 0)hinge
--> false 2 3(4, 0)hinge
