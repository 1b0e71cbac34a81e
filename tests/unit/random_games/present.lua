-- Drawing, animation, sound, effects and widgets in random games; quirks.lua describes the fields.
local dice = require "support.dice"

local present = { blocks = {}, arguments = {}, events = {} }

local function one_of(...)
  local choices = { ... }
  return function() return dice.pick(choices) end
end

function present.top_level()
  return [[
Animation.Clip("Walk", { frames = { 1, 2, 3 }, fps = 100 })
Animation.Clip("Hit", { frames = { 4, 5 }, fps = 40, loop = false })
Audio.Sound("Beep", "beep.wav", { vary = 0.1 })
Audio.Music("Tune", "tune.ogg")
VFX.Effect("Puff", { life = 0.05 })
UI.Label("Score", { text = Text("n ", GVar.number1) })
Menu("Shop", { "Buy", UI.Button("Sell", { enabled = GVar.bool1 }) })
Menu("Rest", { pauses = true, "Buy" })]]
end

local DRAWINGS = { "Draw.Circle", "Draw.Box", "Draw.Line", "Draw.Sprite", "Draw.Text", "Draw.Bar" }
local ANIMATE = 'On.Update().Do(If(Random.Chance(0.3)).Then(Animation.Play(IfElse(Var.bool1, "Walk", "Hit"))))'

function present.script(scope)
  local plain = require "random_games.plain"
  local drawing = dice.chance(0.3) and plain.declaration(scope:with { sharing = 0.2 }, dice.pick(DRAWINGS))
  return (drawing or "") .. "\n" .. (dice.chance(0.3) and ANIMATE or "")
end

local function left_out() return nil end
local clip = one_of('"Walk"', '"Hit"')

present.arguments = {
  ["any size"] = left_out,
  ["Draw.Sprite frame"] = one_of("Var.number1"),
  columns = one_of("2", "5"),
  rows = one_of("1", "2"),
  image = one_of('"sheet.png"'),
  font = one_of('"font.ttf"'),
  blend = one_of('"add"', '"normal"'),
  align = one_of('"left"', '"bottom"'),
  screen = one_of('"top-left"', '"center"'),
  ["name clip"] = clip,
  ["text clip"] = one_of('"Walk"', '"Hit"', 'IfElse(Var.bool1, "Walk", Var.text1)'),
  sound = one_of('"Beep"', '"Tune"', "Var.text1"),
  effect = one_of('"Puff"', '"Puff"', "Var.text1"),
  widget = one_of('"Score"', '"Buy"'),
  menu = function() return dice.chance(0.9) and '"Shop"' or '"Rest"' end,
}

-- These say little about batching, and would crowd out the blocks that do.
for name in ([[Camera.Follow Camera.SetBounds Camera.SetBackground Camera.Shake Audio.StopMusic Audio.SetVolume
  Audio.SetSoundVolume Audio.SetMusicVolume Debug.DrawLine Debug.DrawCircle UI.Show UI.Hide Menu.Open Menu.Close
  Menu.Toggle Mouse.IsOverUI]]):gmatch "%S+" do
  present.blocks[name] = { weight = 0.3 }
end

present.events = {
  {
    function() return ("On.Animation(%s)%s"):format(clip(), dice.pick { ".Frame(1)", ".Frame(2)", ".Finished()" }) end,
    weight = 1,
  },
  { one_of('On.UI("Buy").Clicked()', 'On.UI("Sell").Clicked()'), weight = 0.2 },
}

return present
