-- The fox. Its tuning values are in main.lua.
local WATER_LEVEL, FALL_SPEED, BOUNCE_SPEED = 1, 24, 14
local SHORT_HOP = 2.5 -- how much harder gravity pulls on the way up once Jump is let go

Var.velocity = Vector2(0, 0)
Var.airTime = 0
Var.facing = 1
Var.stretch = 1
Hitbox.Box(0.7, 1.1).At(Vector2(0, 0.55))

local body = StateMachine("Body")
local here, velocity, delta = Transform.Position(), Var.velocity, Time.Delta()
local grounded = Transform.Ground().Exists()
local steering = Input.Value("Move").x

-- Coyote time is the action's requirement, and jump buffering is the retry of a refused activation.
Action("Jump").Duration(0).Requires(And(body.Is("Playing"), Var.airTime.AtMost(Var.coyoteTime))).Start(
  velocity.y.Set(Var.jumpSpeed),
  Var.airTime.Add(Var.coyoteTime), -- uses it up, or a second press would jump again
  Var.stretch.Set(1.3), Audio.Play("Jump"), VFX.Play("Dust")
)
On.Input("Jump").IsPressed().Do(Action.Activate("Jump").Buffer(Var.jumpBuffer))

-- A jump from the carriage keeps its drift. Other ground has no such variable, which reads as zero.
local wantedSpeed = steering * Var.runSpeed + IfElse(grounded, 0, Var.lastGround.Var.drift)
local run = {
  velocity.x.Set(Math.MoveTowards(velocity.x, wantedSpeed, Var.acceleration * delta)),
  If(steering.IsNot(0)).Then(Var.facing.Set(Math.Sign(steering))),
}
local pull = Var.gravity * IfElse(And(velocity.y.Above(0), Not(Input.IsHeld("Jump"))), SHORT_HOP, 1)
local fall = velocity.y.Set(Math.Max(velocity.y - pull * delta, -FALL_SPEED))
local slide = {
  Transform.Slide(velocity, "Solid"),
  Transform.SetPosition(Vector2(Math.Clamp(here.x, 0.5, GVar.levelWidth - 0.5), here.y)),
  If(And(grounded, Var.airTime.Above(0.2))).Then(Var.stretch.Set(0.7), Audio.Play("Land"), VFX.Play("Dust")),
  Var.airTime.Set(IfElse(grounded, 0, Var.airTime + delta)),
  If(grounded).Then(Var.lastGround.Set(Transform.Ground())),
}
local animate = If(grounded).Then(Animation.Play(IfElse(velocity.x.Is(0), "Stand", "Run")))
  .Else(Animation.Play(IfElse(velocity.y.Above(0), "Rise", "Fall")))

body.State("Playing").PhysicsUpdate(run, fall, slide, animate).To("Hurt").When(here.y.Below(WATER_LEVEL))

body.State("Hurt").Animation("Hurt").Update(fall, Transform.Move(velocity)).Enter(
  GVar.lives.Decrement(), Debug.Log("Ouch! Lives left: ", GVar.lives),
  Audio.Play("Hurt"), VFX.Play(IfElse(here.y.Below(WATER_LEVEL), "Splash", "Stars")),
  Camera.SetPosition(Camera.Position()), Camera.Shake(0.35), Time.Freeze(0.1), Input.Rumble(0.7, 0.25),
  velocity.Set(Vector2(0, 16)), Var.lastGround.Set(Object.None), Object.Disable(Object.Child("shadow")),
  Wait(1.1),
  If(GVar.lives.Above(0)).Then(
    Transform.SetPosition(Var.checkpoint), velocity.Set(Vector2.zero), Camera.Follow(Object.Self()),
    Object.Enable(Object.Child("shadow")), VFX.Play("Stars"), body.Switch("Playing")
  ).Else(Debug.Log("Game over"), Audio.StopMusic(), Audio.Play("Lose"), Menu.Open("Lost"))
)

body.State("Cheering").Animation("Cheer").PhysicsUpdate(fall, slide).Enter(
  Debug.Log("Home with ", GVar.coins, " of ", GVar.allCoins, " coins"),
  velocity.x.Set(0), Audio.StopMusic(), Audio.Play("Win"),
  For(4).Do(VFX.Play("Confetti").Facing(Vector2.up), Wait(0.35)),
  Menu.Open("Won")
)

On.Ready().Do(Var.checkpoint.Set(here), Camera.Follow(Object.Self()))
On.Update().Do(Var.stretch.Set(Math.MoveTowards(Var.stretch, 1, 2 * delta)))
On.TriggerEnter().With("Goal").Do(If(body.Is("Playing")).Then(body.Switch("Cheering")))

-- Coming down on an enemy stomps it. Any other touch costs a life.
local enemy = Trigger.Other()
On.TriggerEnter().With("Enemy").Do(If(And(body.Is("Playing"), enemy.Var.alive)).Then(
  If(And(velocity.y.Below(0), here.y.Above(enemy.Position().y + 0.15)))
    .Then(Object.Damage(enemy, 1), velocity.y.Set(BOUNCE_SPEED), Var.stretch.Set(1.3))
    .Else(body.Switch("Hurt"))
))

Animation.Clip("Stand", { frames = { 1, 1, 2, 2, 1, 1, 2, 3 }, fps = 5 })
Animation.Clip("Run", { frames = { 4, 5, 6, 7, 8, 9 }, fps = 14 })
Animation.Clip("Rise", { frames = { 10 } })
Animation.Clip("Fall", { frames = { 11 } })
Animation.Clip("Hurt", { frames = { 12, 13 }, fps = 12 })
Animation.Clip("Cheer", { frames = { 14, 15 }, fps = 5 })
Draw.Sprite {
  image = "art/fox.png", columns = 15, flipX = Var.facing.Below(0), layer = 5,
  width = 1.5 / Var.stretch, height = 1.5 * Var.stretch, offset = Vector2(0, 0.75 * Var.stretch),
}

-- The shadow lies on whatever is below, which helps to aim a landing.
Child("shadow", "Shadow")
Script("Shadow", function()
  local feet = Object.Parent().Position()
  local nearness = Math.Max(1 - Transform.DistanceTo(feet) / 6, 0)
  On.LateUpdate().Do(Transform.SetPosition(Physics.Raycast(feet + Vector2(0, 0.05), Vector2.down, 6, "Solid").Point()))
  Draw.Box {
    width = 0.3 + 0.6 * nearness, height = 0.16, corner = 0.08, color = "#1d2b4559", opacity = nearness, layer = 1,
  }
end)
