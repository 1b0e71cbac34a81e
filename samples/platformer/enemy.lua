-- The body of every enemy. main.lua gives each script its own data.
local data = ...

Tag("Enemy")
Var.speed = data.speed
Var.moveTime = data.moveTime
Var.idleTime = data.idleTime
Var.heading = data.flies and Vector2.up or Vector2.left
Var.alive = true
Hitbox.Box(0.8, 0.7).At(Vector2(0, 0.35))

local middle = Transform.Position() + Vector2(0, 0.5)
local patrol = StateMachine("Patrol")
patrol.State("Idle").Animation("Idle").To("Move").After(Var.idleTime)
local move = patrol.State("Move").Animation("Move")
  .Update(Transform.Move(Var.heading, Var.speed))
  .Exit(Var.heading.Multiply(-1))
  .To("Idle").After(Var.moveTime)

if not data.flies then
  local wallAhead = Physics.Raycast(middle, Var.heading, 0.6, "Solid").Object().Exists()
  local floorAhead = Physics.Raycast(middle, Var.heading + Vector2.down, 0.8, "Solid").Object().Exists()
  move.To("Idle").When(Or(wallAhead, Not(floorAhead)))
end

patrol.State("Stomped").Animation("Stomped").Enter(
  Var.alive.Set(false), Debug.Log(Object.Self(), " stomped"),
  Audio.Play("Stomp"), Camera.Shake(0.12), Time.Freeze(0.05), VFX.Play("Stars").At(middle),
  Wait(0.4),
  VFX.Play("Burst").Color(data.color), Object.Destroy()
)
On.DamageTaken().Do(patrol.Switch("Stomped"))

Animation.Clip("Idle", { frames = { 1, 2 }, fps = data.flies and 16 or 3 })
Animation.Clip("Move", { frames = { 3, 4, 5, 6 }, fps = 5 * data.speed })
Animation.Clip("Stomped", { frames = { 7, 8 }, fps = 12, loop = false })
Draw.Box { width = 1, height = 0.16, corner = 0.08, color = "#1d2b4559", layer = 1, visible = not data.flies }
Draw.Sprite {
  image = data.image, columns = 8, height = 1.25, offset = Vector2(0, 0.625), flipX = Var.heading.x.Above(0), layer = 3,
}
