-- The special moves that hero.json can put on the Shift key. Each declares its actions in the hero's script, given the
-- condition that he is free to act, and returns their names.
local fighter = require "fighter"
local trace = require "trace"

local stick = Input.Direction("Move")

local function seconds(default, doc) return { type = "number", default = default, min = 0.05, max = 10, doc = doc } end

Data.Type("Dodge", {
  doc = "A roll that cuts an attack short, and that no blow can touch.",
  implements = "Shift",
  fields = {
    seconds = seconds(0.35),
    cooldown = seconds(0.55, "From the start of one roll to the next."),
    speed = { type = "vector2", default = { 15, 8 }, doc = "Along the street, and across it." },
  },
  blocks = function(dodge, ready)
    Var.roll = Vector2.zero
    Animation.Clip("Roll", { frames = { 22, 23, 24, 25, 26, 22 }, fps = 6 / dodge.seconds, loop = false })
    Action("Dodge").Duration(dodge.seconds).Cooldown(dodge.cooldown).Requires(ready)
      .Start(
        trace("starts Dodge"), Var.untouchable.Set(true), Var.tint.Set("#9ef"),
        fighter.face(stick.x), Var.roll.Set(IfElse(stick.Length().Above(0), stick, Vector2(Var.facing, 0))),
        Animation.Play("Roll"), Audio.Play("Roll"), VFX.Play("Splash")
      )
      .Update(Transform.Move(Var.roll * dodge.speed))
      .Finally(Var.untouchable.Set(false), Var.tint.Set("white"))
    Action.Rule("Dodge").Cancels("Attacks", "Walk").Blocks("Attacks", "Walk")
    return { "Dodge" }
  end,
})

Data.Type("Sprint", {
  doc = "A burst of faster walking, which an attack ends.",
  implements = "Shift",
  fields = {
    seconds = seconds(1.2),
    cooldown = seconds(1.5, "From the start of one sprint to the next."),
    boost = { type = "number", default = 1.8, min = 1, max = 4, doc = "Times the walking speed." },
  },
  blocks = function(sprint, ready)
    Action("Sprint").Duration(sprint.seconds).Cooldown(sprint.cooldown).Requires(ready)
      .Start(trace("starts Sprint"), VFX.Play("Splash"))
      .Update(If(Action.IsActive("Walk")).Then(Transform.Move(Input.Value("Move") * Var.speed, sprint.boost - 1)))
    Action.Rule("Attacks").Cancels("Sprint").Blocks("Sprint")
    return { "Sprint" }
  end,
})

Data.Type("MultiShift", {
  doc = "Several different moves on one press.",
  implements = "Shift",
  fields = { shifts = { type = "Shift", list = true } },
  blocks = function(multi, ready)
    local actions = {}
    for _, shift in ipairs(multi.shifts) do
      for _, action in ipairs(shift.Blocks(ready)) do actions[#actions + 1] = action end
    end
    return actions
  end,
})
