-- The hero walks, throws a combo of three blows, and has the special move that hero.json gives him.
local fighter = require "fighter"
require "shifts"

Data.Type("Hero", { fields = { shift = { type = "Shift", doc = "What the Special button does." } } })
local data = Data.Load("hero.json", "Hero")

Var.speed = Vector2(8, 5) -- along the street, and across it
Var.hits = 0 -- blows landed in a row

local condition = fighter.declare { sheet = "art/hero.png", hp = 100, stun = 0.3 }
local ready = condition.Is("Ready")
local stick, here, view = Input.Value("Move"), Transform.Position(), Camera.Position().x

Action("Walk").Requires(ready).Update(
  Transform.Move(stick * Var.speed), fighter.face(stick.x),
  If(stick.Length().Above(0)).Then(Animation.Play("Walk")).Else(Animation.Play("Idle"))
)

-- Each step's window is when, after its start, a press leads on to the next.
fighter.attack("Jab", "Enemy", { frames = { 11, 12, 12, 12, 11 }, lands = 2, reach = 3.4, damage = 5, lunge = 3 })
  .Requires(ready).Window(0.15, 0.5)
fighter.attack("Cross", "Enemy", { frames = { 13, 13, 14, 14, 14, 13 }, lands = 3, reach = 3.6, damage = 7, lunge = 5 })
  .Requires(ready).Window(0.2, 0.55)
fighter.attack("Kick", "Enemy", {
  frames = { 15, 15, 17, 16, 16, 16, 16, 17, 15 }, lands = 4, reach = 4.2, damage = 12, lunge = 7, heavy = true,
}).Requires(ready)
Action.Combo("Attacks", { "Jab", "Cross", "Kick" })
Action.Rule("Attacks").Cancels("Walk").Blocks("Walk")

local specials, startSpecials = data.shift.Blocks(ready), {}
for i, action in ipairs(specials) do startSpecials[i] = Action.Activate(action).Buffer(0.15) end
Action.Group("Moves", { "Walk", "Attacks", specials })

-- A press that comes a little early is kept until it is allowed.
On.Input("Attack").IsPressed().Do(Action.Activate("Attacks").Buffer(0.2))
On.Input("Special").IsPressed().Do(startSpecials)
On.Update().Do(Action.Activate("Walk"))
On.LateUpdate().Do(Transform.SetPosition(Vector2(Math.Clamp(here.x, view - 15, view + 15), here.y)))

On.Message("Landed").Restart().Do(
  Var.hits.Increment(), GVar.score.Add(10 * Message.Arg.damage * Var.hits), Wait(1.5), Var.hits.Set(0)
)
On.StateChanged(condition).Do(If(Not(ready)).Then(Var.hits.Set(0), Input.Rumble(0.6, 0.15)))
On.Destroy().Do(Message.Broadcast("Lost"))

Animation.Clip("Cheer", { frames = { 27 } })
condition.State("Cheering", 4).Animation("Cheer")
On.Message("Won").Do(condition.Push("Cheering"))

UI.Label("Controls", {
  text = Text(Input.Label("Move"), "  Move      ", Input.Label("Attack"), "  Jab, cross, kick      ",
    Input.Label("Special"), "  ", table.concat(specials, " + "), "      ", Input.Label("Pause"), "  Pause"),
  anchor = "bottom", offset = Vector2(0, -10), size = 18, color = "#c9c2e8", shadow = "#000",
})
