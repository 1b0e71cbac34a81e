-- Collect the gems and dodge the chasers. W, A, S and D move, Space dashes, and Escape pauses.
-- Leave the game running as you edit: each save is swapped in at once.
Game { title = "My game" }

GVar.score = 0
Profile.best = 0 -- kept between runs

-- Lua runs once, at load. These are blocks: recipes, computed anew wherever the game uses them.
local corner = Vector2(15, 8) -- the window shows 32 by 18 units
local anywhere = Random.Range(-corner, corner)
local here = Transform.Position()

Script("Hero", function()
  Var.speed = 8
  Hitbox.Circle(0.5)
  Draw.Circle { radius = 1.3, softness = 1.3, color = "#4cf5" }
  Draw.Circle { radius = 0.5, color = "#4cf" }

  On.Input("Move").Do(Transform.Move(Input.Direction(), Var.speed))
  On.Input("Jump").IsPressed().Do(Var.speed.Set(26), Tween(Var.speed, 8, 0.3), Wait(0.4))
  On.LateUpdate().Do(Transform.SetPosition(Math.Clamp(here, -corner, corner)))

  On.TriggerEnter().With("Chaser").Do(
    VFX.Play("Burst").Color("#4cf"),
    Camera.Shake(0.4),
    Object.Destroy(),
    Menu.Open("Caught")
  )
end)

Script("Gem", function()
  Hitbox.Circle(0.5)
  Draw.Box { size = 0.7, corner = 0.1, rotation = Time.Elapsed() * 90, color = "#fd4" }

  On.TriggerEnter().With("Hero").Do(
    GVar.score.Increment(),
    Profile.best.Set(Math.Max(Profile.best, GVar.score)),
    VFX.Play("Burst").Color("#fd4"),
    Transform.SetPosition(anywhere),
    Prefab.Instantiate("Chaser").At(Random.Direction() * 20)
  )
end)

Script("Chaser", function()
  Var.speed = 2
  Hitbox.Circle(0.35)
  Draw.Circle { radius = 0.45, color = "#f56" }

  On.Ready().Do(Var.speed.Multiply(Random.Range(0.7, 1.6)))
  On.Update().Do(Transform.MoveTowards("Hero", Var.speed))
end)

-- Loading a scene clears the world, and then spawns this.
Script("Level", function()
  On.Ready().Do(
    GVar.score.Set(0),
    Prefab.Instantiate("Hero"),
    Prefab.Instantiate("Gem").At(Vector2(6, 0))
  )
end)

VFX.Effect("Burst", { count = 24, speed = { 3, 9 }, life = 0.4, size = 0.15, blend = "add" })
UI.Label("Score", { text = Text("Gems ", GVar.score, "     Best ", Profile.best), size = 28 })
UI.Label("Keys", { text = "W, A, S and D move     Space dashes", anchor = "bottom", size = 18, opacity = 0.6 })
Menu("Paused", { title = "Paused", pauses = true, "Resume", "Quit" })
Menu("Caught", { title = "Caught!", subtitle = Text("Gems: ", GVar.score), "Again", "Quit" })

On.Ready().Do(Prefab.Instantiate("Level"))
When.Input("Pause").IsPressed().Do(Menu.Toggle("Paused"))
On.UI("Resume").Clicked().Do(Menu.Close("Paused"))
On.UI("Again").Clicked().Do(Scene.Load("Level"))
On.UI("Quit").Clicked().Do(Game.Quit())
