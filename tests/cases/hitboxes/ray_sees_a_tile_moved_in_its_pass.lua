-- However often a large level has been searched, a tile that the same pass moves is met where it now is.
local k = Loop.Index()
Script("Tile", function() Hitbox.Box(1, 1) end)
local function look(x) return Physics.Raycast(Vector2(x, 10), Vector2.down, 20, "Tile").Distance() end
local function search_and_move(move)
  return For(8).Do(Var.sum.Add(look(k)), move, Var.sum.Add(look(k * 50 + 500)))
end
On.Ready().Do(For(200).Do(Prefab.Instantiate("Tile").At(Vector2(k, 0)).Into(Var.last)))
local move = Var.last.Do(Transform.SetPosition(Vector2(k * 50 + 500, 5)))
On.Update().Do(search_and_move(move), Debug.Log(Var.sum))
--> 112
