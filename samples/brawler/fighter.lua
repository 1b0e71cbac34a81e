-- What the hero and the enemies share: how they look, deal blows and take them.
local trace = require "trace"

local FAR_EDGE, NEAR_EDGE = -2.4, -7.6 -- a fighter's y is its depth in the street
local LANE = 0.9 -- a blow misses those who are further than this in depth
local HIT_STOP, HEAVY_HIT_STOP = 0.05, 0.15
local FRICTION = 28

local here = Transform.Position()
local fighter = {}

---@class Fighter
---@field sheet string
---@field hp number
---@field stun number Seconds without control after a blow.
---@field armor? table A condition under which light blows do not stun.

---@class Attack
---@field frames integer[] Of the sheet, 20 a second.
---@field lands integer The place in `frames` at which it hits.
---@field reach number
---@field damage number
---@field lunge number The speed at which it carries the attacker forward.
---@field heavy? boolean Whether it knocks down.

---@param image string
local function declareLook(image)
  -- Every sheet has the same poses, and the feet 3.6 units below the middle of a frame.
  local flipped, height = Var.facing.Below(0), Vector2(0, 3.6 + Var.lift)
  Draw.Sprite { image = image, columns = 8, rows = 4, height = 8, offset = height, flipX = flipped,
    color = Var.tint, opacity = Var.opacity, layer = -here.y }
  -- The wet street mirrors it.
  Draw.Sprite { image = image, columns = 8, rows = 4, height = 8, offset = height, flipX = flipped, flipY = true,
    color = "#89f", opacity = 0.14 * Var.opacity, layer = -2 }
  Draw.Sprite { image = "art/shadow.png", height = 0.8 - 0.15 * Var.lift, opacity = Var.opacity, layer = -1 }

  Animation.Clip("Idle", { frames = { 1, 2, 3, 4 }, fps = 7 })
  Animation.Clip("Walk", { frames = { 5, 6, 7, 8, 9, 10 }, fps = 11 })
  Animation.Clip("Hurt", { frames = { 18, 19, 19, 19, 19, 32 }, fps = 30, loop = false })
  Animation.Clip("Fall", { frames = { 18, 20 }, fps = 30, loop = false })
  Animation.Clip("Lie", { frames = { 21 } })
  Animation.Clip("Rise", { frames = { 22 } })
end

--- Declares a fighter in the current script, which must also have an action or a group called "Moves".
---@param data Fighter
---@return table condition Its priority machine: Ready, Stunned, Down or Dead.
function fighter.declare(data)
  Var.hp, Var.maxHp = data.hp, data.hp
  Var.facing = 1
  Var.slide = 0 -- speed along the street, from a lunge or a blow
  Var.lift = 0 -- height above the street
  Var.tint, Var.opacity = Color("white"), 1
  Var.untouchable = false
  declareLook(data.sheet)

  local fall = {
    Animation.Play("Fall"),
    Tween(Var.lift, 1.8, 0.2).Ease("outQuad"), Tween(Var.lift, 0, 0.2).Ease("inQuad"),
    Animation.Play("Lie"), Audio.Play("Thud"), VFX.Play("Splash"), Camera.Shake(0.12),
  }
  local condition = PriorityMachine("Condition")
  condition.State("Ready", 0).Animation("Idle").Exit(Action.Cancel("Moves"))
  condition.State("Stunned", 1).Animation("Hurt").Enter(Wait(data.stun), condition.Pop("Stunned"))
  condition.State("Down", 2).Enter(fall, Wait(0.5), Animation.Play("Rise"), Wait(0.25), condition.Pop("Down"))
  condition.State("Dead", 3).Enter(fall, Wait(0.5), Tween(Var.opacity, 0, 0.4), Object.Destroy())
  On.Ready().Do(condition.Push("Ready"))
  On.StateChanged(condition).Do(trace("is ", condition.Current()))

  local blow = Message.Arg
  local stun = { Var.slide.Set(4 * blow.direction), condition.Push("Stunned") }
  On.Message("Blow").Do(
    If(Or(condition.Is("Down"), condition.Is("Dead"))).Then(Stop()),
    If(Var.untouchable).Then(trace("avoids a blow"), Stop()),
    Var.hp.Subtract(blow.damage), trace("takes ", blow.damage),
    Message.Send(Message.Sender(), "Landed", { damage = blow.damage }),
    Time.Freeze(IfElse(blow.heavy, HEAVY_HIT_STOP, HIT_STOP)),
    Camera.Shake(IfElse(blow.heavy, 0.35, 0.1)),
    Audio.Play(IfElse(blow.heavy, "Smash", "Punch")).At(here),
    Prefab.Instantiate("Impact").At(here + Vector2(-0.6 * blow.direction, 3.4)).Facing(Vector2(blow.direction, 0)),
    If(Or(blow.heavy, Var.hp.AtMost(0))).Then(
      Var.facing.Set(-blow.direction), Var.slide.Set(15 * blow.direction),
      If(Var.hp.Above(0)).Then(condition.Push("Down")).Else(condition.Push("Dead")),
      condition.Pop("Stunned") -- or it would wait underneath, and come back on rising
    ).Else(data.armor and If(Not(data.armor)).Then(stun) or stun)
  )

  On.PhysicsUpdate().Do(
    Transform.SetPosition(Vector2(here.x + Var.slide * Time.Delta(), Math.Clamp(here.y, NEAR_EDGE, FAR_EDGE))),
    Var.slide.Set(Math.MoveTowards(Var.slide, 0, FRICTION * Time.Delta()))
  )
  return condition
end

--- Declares an action that plays a clip, and hits all of a kind who stand in front on one of its frames.
---@param name string
---@param victims string
---@param attack Attack
---@return table action
function fighter.attack(name, victims, attack)
  local gap = Loop.Item().Position() - here
  local inFront = And((gap.x * Var.facing).Above(-0.5), Math.Abs(gap.y).Below(LANE))
  Animation.Clip(name, { frames = attack.frames, fps = 20, loop = false })
  On.Animation(name).Frame(attack.lands).Do(
    ForEach(Object.Within(victims, attack.reach).Where(inFront)).Do(
      Message.Send(Loop.Item(), "Blow", { damage = attack.damage, heavy = attack.heavy, direction = Var.facing })
    )
  )
  return Action(name).Duration(#attack.frames / 20)
    .Start(trace("starts ", name), Animation.Play(name), Audio.Play("Swing"), Var.slide.Set(attack.lunge * Var.facing))
    .Canceled(trace("cancels ", name))
end

--- Turns left or right, by the sign of x. Zero changes nothing.
---@param x table A number.
---@return table block
function fighter.face(x) return If(x.IsNot(0)).Then(Var.facing.Set(Math.Sign(x))) end

return fighter
