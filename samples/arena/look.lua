-- Drawings that several scripts share.
local look = {}

look.ink, look.panel, look.accent = "#120c22", "#1b1538f0", "#ffb347"

--- Layers. What stands is sorted by `depth`, between the floor and the air.
look.floor, look.air = -800, 800
look.depth = Camera.Position().y - Transform.Position().y

--- Counts eight times a second, and differently for each object.
look.beat = Math.Floor(8 * Time.Elapsed()) + Object.Self().Id()

look.flash = Var.flashUntil.Set(Time.Elapsed() + 0.08)

---@param radius number|table
---@param color string|table
function look.glow(radius, color)
  Draw.Circle { radius = radius, softness = radius, color = color, blend = "add", layer = look.floor }
end

--- A creature and its shadow. A row of its sheet is four steps of a walk.
---@param sheet { image: string, rows: integer, row: integer|table, size: number }
---@param step number|table
function look.creature(sheet, step)
  Var.way = Vector2(1, 0)
  Var.flashUntil = 0
  local size = sheet.size
  Draw.Box {
    width = size / 2, height = size / 6, corner = 1, offset = Vector2(0, -size / 3), color = "#0015",
    layer = look.floor + 1,
  }
  Draw.Sprite {
    image = sheet.image, columns = 4, rows = sheet.rows, frame = 4 * sheet.row - 3 + step % 4, height = size,
    offset = Vector2(0, size / 8), flipX = Var.way.x.Below(0), layer = look.depth,
    flash = IfElse(Time.Elapsed().Below(Var.flashUntil), 1, 0),
  }
end

return look
