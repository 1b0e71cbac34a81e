-- Small steps of the history, in a world with a crowd that they do not touch.
local crowd, steps = Game.Arg.crowd or 100, Game.Arg.count or 100

Script("Brick", function()
  Capacity(crowd)
  Var.moves = 0
end)

local brick = Object.First("Brick")
On.Ready().Do(For(crowd).Do(Prefab.Instantiate("Brick")))
On.Update().Do(For(steps).Do(
  History.Record("Move").Do(brick.Do(Var.moves.Increment(), Transform.MoveBy(Vector2.right)))))
When.Quit().Do(Debug.Log(brick.Var.moves))
