-- The catalogue, and what this game adds to each part: a shadow, a glow, and its drawing on a blueprint.
local Construction = require "ondo.kits.construction"
local GLOW, INK, WANTED = "#fff3c4", "#191d26", "#ffd54a"
local HEADS = 10 -- the layer of the fasteners' heads in parts.json

---Draws one of a part's images once more.
---@param look table from parts.json
---@param options table for Draw.Sprite
local function redraw(look, options)
  options.image, options.smooth = options.image or look.image, true
  options.width, options.height = look.size.x, look.size.y
  Draw.Sprite(options)
end

---@param x number|table
---@param y number|table
---@return table offset that is the same in the world however the object is turned
local function upright(x, y) return Vector2(x, y).Rotated(-Transform.Rotation()) end

---@param part table
local function furnishPart(part)
  Var.symmetries = part.symmetry > 0 and 360 / part.symmetry or 0
  Var.shine = 1
  On.Ready().Do(Tween(Var.shine, 0, 0.35).Unscaled())

  local selected, hovered = Construction.Selected().Is(Object.Self()), Construction.Hovered().Is(Object.Self())
  local glow = IfElse(selected, 0.35 + 0.1 * Math.Sin(Time.Tick() * 6), IfElse(hovered, 0.18, 0))
  for _, look in ipairs(part.looks) do
    local height = part.tags[1] == "Fastener" and 0.4 or 1
    redraw(look, { color = "#0a081450", offset = upright(0.07 * height, -0.12 * height), layer = look.layer - 0.5 })
    redraw(look, { flash = 1, flashColor = GLOW, opacity = Math.Max(glow, 0.8 * Var.shine), layer = look.layer })
  end

  -- A part that is not on the plan is marked, on its own layer, since the highest of them decides what a click picks.
  local wrong = Not(Or(Target.Count().Is(0), Target.IsCorrect(), Construction.IsPlaying(), Var.shine.Above(0.8)))
  local offset, layer = upright(0.45, 0.45), part.looks[#part.looks].layer + 0.1
  Draw.Circle { radius = 0.24, color = INK, offset = offset, layer = layer, visible = wrong }
  Draw.Text { text = "?", size = 0.36, color = WANTED, offset = offset, layer = layer, visible = wrong }
end

---@param part table
---@param tint table the kit's verdict, as a color
local function furnishGhost(part, tint)
  redraw(part.looks[1], { color = tint * Color("#00000050"), offset = upright(0.18, -0.3), layer = 50 })
  -- A tint multiplies, and red on green enamel would only be brown.
  redraw(part.looks[1], { flash = 1, flashColor = tint, opacity = 0.7, visible = Construction.Reason().IsNot(""),
    layer = 150 })
  local x, y = Transform.Position().x, Transform.Position().y
  Draw.Text { text = Construction.Reason(), size = 0.36, shadow = "#000", layer = 200,
    offset = upright(Math.Clamp(x, -8, 8) - x, IfElse(y.Above(4), -1.1, 1.1)) }
end

local parts = Construction.Catalogue("parts.json", {
  fields = { about = "text" }, part = furnishPart, ghost = furnishGhost,
})

for _, part in ipairs(parts) do
  Script("Plan of " .. part.name, function()
    Tag("Plan")
    Var.index = 1
    local missing = And(Not(Target.Match(Var.index).Exists()), Not(Construction.IsPlaying()))
    local inHand = Construction.Holding().Is(part.name)
    for _, look in ipairs(part.looks) do
      redraw(look, { image = look.image:gsub("/", "/plans/"), color = IfElse(inHand, WANTED, "#dcecffd0"),
        layer = look.layer == HEADS and HEADS + 1 or IfElse(inHand, HEADS - 0.2, -2), visible = missing })
    end
  end)
end

return parts
