-- A gem or a heart. It lies there until a hero comes near, and then flies to them ever faster.
local look = require "look"
local rank = require "ranks"

Var.heals = false
Var.reach = 3.2
Var.speed = 0

look.glow(0.7, IfElse(Var.heals, "#ff4060c0", "#20d8ff60"))
local frame = IfElse(Var.heals, 5, 1 + look.beat % 4)
Draw.Sprite { image = "art/items.png", columns = 8, frame = frame, layer = look.floor + 2 }

local distance = Transform.DistanceTo("Hero")
On.Update().Do(If(Or(Var.speed.Above(0), distance.Below(Var.reach + rank.boots))).Then(
  Var.speed.Add(40 * Time.Delta()),
  Transform.MoveTowards("Hero", Var.speed),
  If(distance.Below(0.5)).Then(
    If(Var.heals).Then(Message.Send(Object.Nearest("Hero"), "Heal", { amount = 25 }))
      .Else(GVar.gems.Increment(), Audio.Play("Gem")),
    Object.Destroy()
  )
))
On.After(45).Do(Object.Destroy())
