--! ticks 3
-- Only a part of each vector is the period, but computing the other part has effects.
local function count()
  World.GVar.calls = World.GVar.calls + 1
  return 0
end
GVar.calls = 0
Script("Cell", function()
  Var.period = 100
  On.Every(Vector2(Call(count).Returns("number"), Var.period).y).Do(Debug.Log("never"))
  On.After(Vector2(Prefab.Instantiate("Dust").Id(), 100).y).Do(Debug.Log("never"))
end)
Script("Dust", function() end)
On.Ready().Do(For(10).Do(Prefab.Instantiate("Cell")))
When.Quit().Do(Debug.Log(GVar.calls, " ", Object.Count("Dust")))
--> 30 30
