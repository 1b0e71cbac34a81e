-- Every enemy has the same behaviour tree. The data at the end makes them differ.
local fighter = require "fighter"
local trace = require "trace"

local here, hero = Transform.Position(), GVar.hero.Position()
local gap = hero - here
local side = IfElse(gap.x.Above(0), -1, 1) -- of the hero, that this enemy is on

---@class Enemy: Fighter
---@field speed number
---@field range number How far from the hero it stops to strike.
---@field windUp number Seconds of warning.
---@field rest number Seconds between attacks, at least.
---@field strike Attack
---@field title? string Its name over a boss's health bar.

--- A task that walks towards a point, facing the hero, for ever or until a condition holds.
---@param plan string
---@param goal table
---@param done? table
---@return table node
local function walk(plan, goal, done)
  return Tree.Task(trace(plan), Forever().Do(
    fighter.face(gap.x), done and If(done).Then(Stop()) or {},
    Animation.Play("Walk"), Transform.MoveTowards(goal, Var.speed), Wait(0)
  ))
end

---@param data Enemy
local function enemy(data)
  Tag("Enemy")
  Var.speed = data.speed
  local condition = fighter.declare(data)
  fighter.attack("Strike", "Hero", data.strike)
  Action.Group("Moves", { "Strike" })
  Animation.Clip("WindUp", { frames = { 28, 29 }, fps = 12 })

  -- Each has its own place on a ring round the hero, so that a gang spreads out.
  local angle = Time.Elapsed() * 50 + Object.Self().Id() * 137
  local ring = hero + Vector2(side * (7.5 + 1.5 * Math.Cos(angle)), 2.5 * Math.Sin(angle))
  local inRange = And(Math.Abs(gap.x).Below(data.range + 0.3), Math.Abs(gap.y).Below(0.4))
  local attack = Tree.Sequence(
    Tree.Timeout(6, walk("approaches", hero + Vector2(side * data.range, 0), inRange)),
    Tree.Task(trace("winds up"), Animation.Play("WindUp"), Audio.Play("Warning"), Wait(data.windUp))
      .Aborted(trace("is interrupted")),
    Tree.Action("Strike"),
    Tree.Invert(Tree.Timeout(0.5, walk("backs off", here + Vector2(side, 0))))
  )
  BehaviorTree("Brain").Root(Tree.Guard(condition.Is("Ready"), Tree.Selector(
    Tree.Guard(GVar.hero.Var.hp.Above(0), Tree.Cooldown(data.rest, attack)),
    Tree.Timeout(Random.Range(0.6, 1.4), walk("circles", ring))
  )))

  local barAt = Vector2(0, data.title and 7 or 6)
  Draw.Sprite { image = "art/warning.png", height = 1.4, offset = barAt + Vector2(0, 0.9), layer = 20,
    visible = Animation.Is("WindUp") }
  if data.title then
    UI.Label("Boss", { text = data.title, anchor = "top", offset = Vector2(0, 14), size = 20, shadow = "#000" })
    UI.Bar("Boss", { value = Var.hp, max = Var.maxHp, anchor = "top", offset = Vector2(0, 44), width = 380,
      height = 18, corner = 2, color = "#ff4f8b", background = "#140e28" })
  else
    Draw.Bar { value = Var.hp, max = Var.maxHp, width = 2, height = 0.2, offset = barAt, color = "#ff4f8b",
      layer = 20, visible = And(Var.hp.Above(0), Var.hp.Below(Var.maxHp)) }
  end
end

local QUICK = { 30, 30, 30, 30, 30, 31, 31, 31 }
local SLOW = { 29, 30, 30, 30, 30, 30, 30, 31, 31, 31, 31, 31, 31, 31 }

Script("Punk", enemy, {
  sheet = "art/punk.png", hp = 34, stun = 0.45, speed = 4, range = 2.8, windUp = 0.5, rest = 1.6,
  strike = { frames = QUICK, lands = 2, reach = 3.3, damage = 8, lunge = 4 },
})
Script("Kicker", enemy, {
  sheet = "art/kicker.png", hp = 24, stun = 0.45, speed = 6, range = 5.5, windUp = 0.45, rest = 2.2,
  strike = { frames = QUICK, lands = 4, reach = 3.6, damage = 10, lunge = 17 },
})
Script("Bruiser", enemy, {
  sheet = "art/bruiser.png", hp = 60, stun = 0.35, speed = 2.8, range = 4, windUp = 0.7, rest = 1.8,
  strike = { frames = SLOW, lands = 2, reach = 4.8, damage = 16, lunge = 4, heavy = true },
})
Script("Boss", enemy, {
  sheet = "art/boss.png", hp = 150, stun = 0.35, speed = 4.5, range = 4.4, windUp = 0.55, rest = 0.8,
  strike = { frames = SLOW, lands = 3, reach = 4.6, damage = 22, lunge = 12, heavy = true },
  title = "THE CONDUCTOR", armor = Or(Animation.Is("WindUp"), Animation.Is("Strike")),
})
