-- A crowd compares itself with a few candidates all at once. Ties go to the older, across scripts too; the caller and
-- the disabled are skipped, and so is a position that is not a number.
--! ticks 2
for _, name in ipairs { "Ash", "Elm" } do
  Script(name, function() Tag("Tree") end)
end
Script("Bird", function()
  Tag("Perch")
  On.Update().Do(Var.tree.Set(Object.Nearest("Tree")), Var.mate.Set(Object.Nearest("Perch")))
end)

local function plant(name, x) return Prefab.Instantiate(name).At(Vector2(x, 1)) end
Var.zero = 0
On.Ready().Do(
  plant("Elm", Var.zero / Var.zero), plant("Elm", 2), plant("Ash", 4),
  plant("Ash", 6).Into(Var.felled), plant("Elm", 10),
  For(10).Do(Prefab.Instantiate("Bird").At(Vector2(Loop.Index(), 0)))
)
On.LateUpdate().Do(Object.Disable(Var.felled))
local bird = Loop.Item()
When.Quit().Do(ForEach("Bird").Do(Debug.Log(bird.Var.tree.Position().x, " ", bird.Var.mate.Position().x)))
--> 2 2
--> 2 1
--> 2 2
--> 4 3
--> 4 4
--> 4 5
--> 4 6
--> 10 7
--> 10 8
--> 10 9
