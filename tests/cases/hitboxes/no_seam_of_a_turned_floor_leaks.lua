-- Floors of tiles whose size no double holds, far from the origin, at every tenth degree.
Script("Tile", function() Hitbox.Box(0.1, 0.1) end)
local function place(turn, x, y) return Vector2(1000 + turn * 9, 77) + Vector2(x, y).Rotated(turn * 10) end
local turn, down = Local.turn, Vector2.down.Rotated(Local.turn * 10)
local along = Vector2.right.Rotated(turn * 10)
On.Ready().Do(For(36).Do(turn.Set(Loop.Index()), For(10).Do(
  Prefab.Instantiate("Tile").At(place(turn, Loop.Index() * 0.1, 0)).Facing(along)
)))
On.Update().Do(For(36).Do(
  turn.Set(Loop.Index()),
  For(9).Do(If(Math.Round(Physics.Raycast(place(turn, Loop.Index() * 0.1 + 0.05, 1), down, 2).Distance(), 9).Is(0.95))
    .Then(Var.stopped.Increment())),
  If(Not(Physics.Raycast(place(turn, -1, 0.05), along, 3).Object().Exists())).Then(Var.passed.Increment())
), Debug.Log(Var.stopped, " ", Var.passed))
--> 324 36
