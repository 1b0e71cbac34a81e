-- What is seen on the board. Nothing here is recorded: each piece glides towards the cell that the rules give it,
-- so it ends up in the right place however fast the moves, undos and redos come.
local GLIDE = 0.3 -- the share of the way that a piece covers in a tick
local depth = 100 - Transform.Position().y

---@param cell table a live Vector2
local function glideTo(cell)
  On.Update().Do(Transform.MoveTowards(cell, 1 + Transform.DistanceTo(cell) * GLIDE / Time.Delta()))
end

Script("Tile", function()
  Var.frame = 1
  local isWall = Var.frame.Is(3)
  Draw.Sprite { image = "art/tiles.png", columns = 4, frame = Var.frame, height = 1.5,
    layer = IfElse(isWall, depth, 0) }
  Draw.Box { size = 1.1, offset = Vector2(0.1, -0.15), softness = 0.25, color = "#0b0c1a70", layer = 1,
    visible = isWall }
end)

Script("Crate", function()
  Var.index = 1
  local cell = GVar.crates.At(Var.index)
  local home = And(GVar.goals.Contains(cell), Transform.DistanceTo(cell).Below(0.2))
  Draw.Box { size = 0.9, offset = Vector2(0.06, -0.1), softness = 0.15, color = "#0b0c1a90", layer = 1 }
  Draw.Circle { radius = 0.95, softness = 0.8, color = "#5ff2b088", blend = "add", layer = 2, visible = home }
  Draw.Sprite { image = "art/crate.png", columns = 2, frame = IfElse(home, 2, 1), height = 1.5, layer = depth }
  glideTo(cell)
  When.Changed(home).Do(If(home).Then(Audio.Play("Home"), VFX.Play("Glitter")))
end)

Script("Keeper", function()
  local view = IfElse(GVar.facing.y.Is(0), 2, IfElse(GVar.facing.y.Above(0), 1, 0)) -- from the side, back or front
  local stride = IfElse(Transform.DistanceTo(GVar.hero).Above(0.08), 1 + GVar.moves % 2, 0)
  Draw.Circle { radius = 2.6, softness = 2.6, color = "#ffb04a48", blend = "add", layer = 2 }
  Draw.Box { width = 0.7, height = 0.3, corner = 0.15, offset = Vector2(0, -0.35), color = "#0b0c1a60", layer = 1 }
  Draw.Sprite { image = "art/keeper.png", columns = 3, rows = 3, frame = 1 + 3 * view + stride, height = 1.5,
    flipX = GVar.facing.x.Below(0), layer = depth }
  glideTo(GVar.hero)
end)

Draw.Sprite { image = "art/yard.png", height = 2, repeatX = 2, repeatY = 2, layer = -2 }
Draw.Circle { radius = 10, softness = 10, color = "#4a5ac040", blend = "add", parallax = 0, layer = -1 }
