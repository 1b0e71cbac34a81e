local look = require "look"
local rank = require "ranks"

local power = 1 + 0.35 * rank.power

Script("Bolt", function()
  Var.speed = 15
  Var.damage = 10
  look.glow(1.1, "#ff8a3040")
  Draw.Sprite { image = "art/items.png", columns = 8, frame = 7, layer = look.air }
  Hitbox.Circle(0.25)
  On.Update().Do(Transform.Move(Transform.Forward(), Var.speed), VFX.Play("Trail").Color("#f83"))
  On.TriggerEnter().With("Foe").Do(Object.Damage(Trigger.Other(), Var.damage * power), Object.Destroy())
  On.After(0.9).Do(Object.Destroy())
end)

Script("Blade", function()
  Var.damage = 10
  Var.orbit = 2.2
  Var.place = 1
  look.glow(1.2, "#30b8ff50")
  Draw.Sprite { image = "art/items.png", columns = 8, frame = 6, layer = look.air }
  Hitbox.Circle(0.5)
  local hero = Object.Parent()
  local angle = 200 * Time.Elapsed() + 360 * Var.place / hero.Var.blades
  On.Update().Do(
    Transform.SetPosition(hero.Position() + Vector2(Var.orbit, 0).Rotated(angle)),
    Transform.Rotate(900),
    VFX.Play("Trail").Color("#4cf")
  )
  On.TriggerEnter().With("Foe").Do(Object.Damage(Trigger.Other(), Var.damage * power))
end)

Script("Lightning", function()
  Var.damage = 30
  look.glow(2.4, "#8050ff70")
  Draw.Sprite {
    image = "art/lightning.png", columns = 3, frame = look.beat, height = 8,
    offset = Vector2(0, 3.8), layer = look.air,
  }
  On.Ready().Do(
    ForEach(Object.Within("Foe", 1.3)).Do(Object.Damage(Loop.Item(), Var.damage * power)),
    VFX.Play("Ring").Color("#caf").Scale(1.3), Audio.Play("Zap"),
    Wait(0.22), Object.Destroy()
  )
end)
