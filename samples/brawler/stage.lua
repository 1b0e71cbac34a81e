-- One game: a wave of enemies on each stretch of the street, and the HUD.
local trace = require "trace"

local WAVES = {
  { "Punk", "Punk" },
  { "Kicker", "Punk", "Kicker" },
  { "Bruiser", "Kicker", "Punk" },
  { "Boss", "Punk" },
}
local STRETCH = 16 -- from one wave to the next
local HEALING = 15 -- after each
local FIRST = Game.Arg.wave or 1
assert(WAVES[FIRST], "wave must be from 1 to " .. #WAVES)

-- The stage itself is what the camera follows.
local hero, view = GVar.hero, Transform.Position().x
Var.gate = 0 -- the camera goes no further
Var.banner = ""

local story = {}
for number = FIRST, #WAVES do
  local entrances = {}
  for place, name in ipairs(WAVES[number]) do
    local door = Vector2(view + (place % 2 == 1 and 18 or -18), Random.Range(-7, -3))
    entrances[place] = { Prefab.Instantiate(name).At(door), Wait(0.8) }
  end
  story[#story + 1] = {
    Var.gate.Set((number - 1) * STRETCH), WaitUntil(view.AtLeast(Var.gate)),
    trace("wave ", number), Audio.Play("Bell"), Var.banner.Set(number < #WAVES and "WAVE " .. number or "LAST STOP"),
    entrances, Var.banner.Set(""),
    WaitUntil(And(Object.Count("Enemy").Is(0), hero.Var.hp.Above(0))),
    hero.Var.hp.Set(Math.Min(hero.Var.hp + HEALING, hero.Var.maxHp)),
  }
end

On.Ready().Do(
  GVar.score.Set(0), Transform.SetPosition(Vector2((FIRST - 1) * STRETCH, 0)), Camera.Follow(Object.Self(), 0.15),
  Prefab.Instantiate("Hero").At(Vector2(view - 4, -5)).Into(GVar.hero),
  story,
  Message.Broadcast("Won")
)
On.Update().Do(Transform.SetPosition(Vector2(Math.Clamp(hero.Position().x + 3, view, Var.gate), 0)))

for _, ending in ipairs { "Won", "Lost" } do
  On.Message(ending).SkipWhileBusy().Do(
    trace(ending), Profile.best.Set(Math.Max(Profile.best, GVar.score)), Audio.Play(ending), Wait(1), Menu.Open(ending)
  )
end
When.Input("Pause").IsPressed().Do(If(Not(Or(Menu.IsOpen("Won"), Menu.IsOpen("Lost")))).Then(Menu.Toggle("Paused")))

Draw.Box { screen = "top", width = 1600, height = 250, softness = 90, color = "#0c081cb0" }
UI.Image("Portrait", { image = "art/portrait.png", anchor = "top-left", offset = Vector2(20, 16), height = 72 })
UI.Label("Name", { text = "JUNO", offset = Vector2(102, 14), size = 20, shadow = "#000" })
UI.Bar("Health", { value = hero.Var.hp, max = hero.Var.maxHp, offset = Vector2(102, 44), width = 280, height = 18,
  corner = 2, color = IfElse(hero.Var.hp.Above(30), "#4ff0d2", "#ff4f8b"), background = "#140e28" })
UI.Label("Score", { text = GVar.score, anchor = "top-right", offset = Vector2(-24, 16), size = 36, shadow = "#000" })
UI.Label("Hits", { text = Text(hero.Var.hits, " HITS"), visible = hero.Var.hits.Above(1), offset = Vector2(102, 68),
  size = 32, color = "#ffd75e", shadow = "#000" })
UI.Panel("Banner", { text = Var.banner, visible = Var.banner.IsNot(""), offset = Vector2(0, -146), width = 1300,
  height = 84, corner = 0, color = "#140e28e8", textSize = 56, textColor = "#ffd75e" })
Draw.Sprite { image = "art/go.png", screen = "right", offset = Vector2(-130 + 12 * Math.Sin(Time.Elapsed() * 500), 40),
  height = 104, visible = view.Below(Var.gate) }
