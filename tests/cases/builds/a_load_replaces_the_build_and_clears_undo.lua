--! ticks 3
Script("Strip", function()
  Socket("left", "hole", { at = Vector2(-1, 0) })
  Socket("right", "pin", { at = Vector2(1, 0) })
  Build.Part()
end)
Script("Lamp", function() end)
local function chain(count)
  return For(count).Do(
    Prefab.Instantiate("Strip").At(Vector2(Loop.Index() * 2, 0)).Into(Local.new),
    Local.new.Do(Joint.Hinge("left", Local.last, "right")), Local.last.Set(Local.new))
end
local show = ForEach("Strip").Do(Debug.Log(Build.PartId(Loop.Item()), " at ", Loop.Item().Position(), " on ",
  Build.PartId(Socket.Partner(Loop.Item(), "left"))))
On.Ready().Do(chain(2), Prefab.Instantiate("Lamp").Into(Var.lamp), Debug.Log(Build.Exists(1)), Build.Save(1), Wait(0),
  History.Record("more").Do(Prefab.Instantiate("Strip")), Debug.Log(Build.Exists(1), Save.Exists(1), History.CanUndo()),
  Build.Load(1), Debug.Log(Build.IsLoading(), Build.Progress()), Wait(0),
  Debug.Log(Build.IsLoading(), Build.Progress(), History.CanUndo(), Var.lamp, Build.PartId(Var.lamp)),
  Debug.Log(Build.PartId(Prefab.Instantiate("Strip")).Above(3)))
When.BuildLoaded().Do(show)
--> false
--> truefalsetrue
--> true0
--> 2 at (2, 0) on 0
--> 3 at (4, 0) on 2
--> false1falseLamp0
--> true
