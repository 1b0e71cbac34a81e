-- One game: a wave of enemies on each stretch of the street.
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

require "hud"
