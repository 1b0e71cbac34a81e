--! ticks 16
Script("Strip", function() Build.Part() end)
Script("Menu", function() end)
local function strips(count) return For(count).Do(Prefab.Instantiate("Strip").At(Vector2(Loop.Index(), 0))) end
local function tell(slot) return { Wait(0), Build.Load(slot), Wait(0), Debug.Log(slot, " ", Object.Count("Strip")) } end
On.Ready().Do(
  strips(3), Wait(0), Build.Save("first"), Scene.Load("Menu"), tell "first",
  Scene.Load("Menu"), Build.Load("first"), Build.Save("loaded"), tell "loaded",
  Build.Load("first").Every(10), Wait(0), Build.Save("waiting"), Wait(0), Scene.Load("Menu"), tell "waiting",
  Build.Remember(), Wait(0), strips(2), Build.Restore(), Build.Save("restored"), Scene.Load("Menu"), tell "restored")
--> first 3
--> loaded 3
--> waiting 3
--> restored 3
