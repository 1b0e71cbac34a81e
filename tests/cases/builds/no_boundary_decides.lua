--! ticks 5
-- Places at every phase of the grid, and parts at the very edge of the tolerance on each side of them.
Script("Peg", function() Build.Part() end)
local function shift(x, y)
  local move = Transform.MoveBy(Vector2(x, y))
  return { ForEach("Peg").Do(Loop.Item().Do(move)), Wait(0), Debug.Log(Target.CorrectCount()) }
end
On.Ready().Do(For(400).Do(Prefab.Instantiate("Peg").At(Vector2(1.05, 0.025) * (Loop.Index() - 200))), Target.Capture(),
  Wait(0), shift(0.101, 0), shift(-0.201, 0), shift(0.1, 0.101), shift(0.06, -0.181))
--> 0
--> 400
--> 0
--> 400
