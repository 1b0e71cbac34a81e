local look = require "look"

-- The horde is one script, so that all of it runs as one batch. A monster's `kind` is its column here.
--              slime      bat        skeleton   cultist    ogre
GVar.health = { 10,        5,         30,        40,        120 }
GVar.speed  = { 1.7,       3.2,       2.1,       1.1,       1.5 }
GVar.damage = { 8,         5,         12,        10,        20 }
GVar.blood  = { "#6fdc55", "#b478ff", "#f4ecd8", "#f0435a", "#dc6248" }
local cultist = 4

local here, toHero = Transform.Position(), Transform.DirectionTo("Hero")
local hunting = Object.Count("Hero").Above(0)
local hex = Prefab.Instantiate("Hex").At(here)
local wound = { Var.hp.Subtract(Event.Amount()), look.flash, VFX.Play("Sparks"), Audio.Play("Hit") }

Script("Monster", function()
  Tag("Foe", "Harmful")
  Var.kind = 1
  Var.hp = 0
  Var.damage = 0
  Var.recoil = 0
  Var.stride = Vector2(0, 0)
  look.creature({ image = "art/monsters.png", rows = 5, row = Var.kind, size = 1.5 }, look.beat)
  Hitbox.Circle(0.4)
  On.Ready().Do(Var.hp.Set(GVar.health.At(Var.kind)), Var.damage.Set(GVar.damage.At(Var.kind)))

  -- They take turns to think. With no hero they circle the light, and one that is jostled makes room.
  On.Update().Do(
    If(((Time.Tick() + Object.Self().Id()) % 8).Is(0)).Then(
      Var.way.Set(IfElse(hunting, toHero, 0.2 * here.Normalized().Rotated(90))),
      Local.gap.Set(here - Object.Nearest("Monster").Position()),
      Var.stride.Set(IfElse(Local.gap.Length().Below(0.8), 0.4 * Var.way + Local.gap.Normalized(), Var.way))
    ),
    Transform.Move(Var.stride, GVar.speed.At(Var.kind) - Var.recoil),
    Var.recoil.Multiply(0.85)
  )
  On.Every(3.5).Do(If(And(Var.kind.Is(cultist), hunting)).Then(hex.Facing(toHero)))

  On.DamageTaken().Do(wound, Var.recoil.Set(8), If(Var.hp.AtMost(0)).Then(
    GVar.score.Add(GVar.health.At(Var.kind)),
    Prefab.Instantiate("Pickup").At(here).With { heals = Random.Chance(0.015) },
    VFX.Play("Burst").Color(GVar.blood.At(Var.kind)), Audio.Play("Pop"),
    Object.Destroy()
  ))
end)

Script("Eye", function()
  local health = 3000
  Tag("Foe", "Harmful")
  Var.hp = health
  Var.speed = 2.4
  Var.damage = 25
  look.glow(6, "#ff206060")
  look.creature({ image = "art/boss.png", rows = 1, row = 1, size = 4.5 }, look.beat)
  UI.Bar("Eye", { value = Var.hp / health, anchor = "top", offset = Vector2(0, 76), width = 480, color = "#f0435a" })
  Hitbox.Circle(1.2)
  On.Update().Do(Transform.MoveTowards("Hero", Var.speed))
  On.Every(2).Do(For(16).Do(hex.Facing(toHero.Rotated(22.5 * Loop.Index()))), Audio.Play("Boom"))
  On.DamageTaken().Do(wound, If(Var.hp.AtMost(0)).Then(
    GVar.score.Add(health), VFX.Play("Embers").Scale(3), Message.Broadcast("Dawn"), Object.Destroy()
  ))
end)

Script("Hex", function()
  Tag("Harmful")
  Var.speed = 4.5
  Var.damage = 10
  look.glow(0.9, "#ff208070")
  Draw.Sprite { image = "art/items.png", columns = 8, frame = 8, upright = true, layer = look.air }
  Hitbox.Circle(0.2)
  On.Update().Do(Transform.Move(Transform.Forward(), Var.speed))
  On.After(4).Do(Object.Destroy())
end)
