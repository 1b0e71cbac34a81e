local look = require "look"
local rank = require "ranks"

Var.hp = 100
Var.speed = 5
Var.dashSpeed = 20
Var.boltSeconds = 0.5
Var.seat = 1

local here, stick = Transform.Position(), Input.Value("Move")

look.glow(6, "#ffa83044")
local step = IfElse(Input.IsHeld("Move"), look.beat, 0)
look.creature({ image = "art/heroes.png", rows = 2, row = Var.seat, size = 1.5 }, step)
Draw.Bar { value = Var.hp, max = 100, height = 0.13, offset = Vector2(0, -0.8), color = "#7dff8a", layer = look.air }
Hitbox.Circle(0.3)

-- Moving. Nobody can leave the picture, which keeps two heroes together.
local view, edge = Camera.Position(), Vector2(12.8, 6.8)
On.Input("Move").Do(
  Transform.Move(stick, IfElse(Action.IsActive("Dash"), Var.dashSpeed, Var.speed + 0.7 * rank.boots)),
  Transform.SetPosition(Math.Clamp(here, view - edge, view + edge)),
  If(stick.x.IsNot(0)).Then(Var.way.Set(stick))
)
Action("Dash").Duration(0.18).Cooldown(1).Start(Audio.Play("Dash")).Update(VFX.Play("Burst").Color("#8cf").Scale(0.5))
On.Input("Dash").IsPressed().Do(Action.Activate("Dash").Buffer(0.15))

-- Weapons. Each waits for its own time.
local bolts = 3 + rank.bolts
On.Update().Do(If(Transform.DistanceTo("Foe").Below(10)).Then(
  Local.aim.Set(Transform.DirectionTo("Foe")),
  For(bolts).Do(Prefab.Instantiate("Bolt").At(here).Facing(Local.aim.Rotated(9 * (Loop.Index() - (bolts + 1) / 2)))),
  Audio.Play("Bolt"),
  Wait(Var.boltSeconds * 0.8 ^ rank.haste)
))

Var.blades = 0
On.Update().Do(If(Var.blades.Below(2 + 2 * rank.blades)).Then(
  Var.blades.Increment(),
  Prefab.Instantiate("Blade").ChildOf(Object.Self()).With { place = Var.blades }
))

On.Every(3).Do(If(rank.nova.Above(0)).Then(
  Local.reach.Set(3 + 0.7 * rank.nova),
  ForEach(Object.Within("Foe", Local.reach)).Do(Object.Damage(Loop.Item(), 12 + 6 * rank.nova)),
  VFX.Play("Ring").Color("#fb5").Scale(Local.reach), VFX.Play("Embers"), Audio.Play("Boom"), Camera.Shake(0.1)
))

On.Every(1.3).Do(For(2 * rank.storm).Do(
  Local.victim.Set(Object.Within("Foe", 6).At(here + 5 * Random.Direction()).First()),
  If(Local.victim.Exists()).Then(Prefab.Instantiate("Lightning").At(Local.victim.Position()), Wait(0.06))
))

-- Harm. The wait is a moment of safety after each hit.
if not Game.Arg.crowd then
  On.TriggerStay().With("Harmful").SkipWhileBusy().Do(If(Not(Action.IsActive("Dash"))).Then(
    Var.hp.Subtract(Trigger.Other().Var.damage),
    look.flash, VFX.Play("Burst").Color("#f0435a"), Audio.Play("Hurt"),
    Camera.Shake(0.3), Time.Freeze(0.05), Input.Rumble(0.6, 0.15),
    If(Var.hp.AtMost(0)).Then(Debug.Log("hero ", Var.seat, " falls"), VFX.Play("Embers"), Object.Destroy()),
    Wait(0.6)
  ))
end

On.Message("Heal").Do(
  Var.hp.Set(Math.Min(100, Var.hp + Message.Arg.amount)),
  VFX.Play("Ring").Color("#7f8").Scale(1.5), Audio.Play("Heal")
)
