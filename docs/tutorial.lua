Game { title = "Star Guard" }

local here = Transform.Position()

Script("Ship", function()
  Var.speed = 12
  Hitbox.Box(2, 0.6)
  On.TriggerEnter().With("Raider").Do(
    Debug.Log("lost on tick ", Time.Tick(), " with ", GVar.score),
    Object.Destroy(),
    Menu.Open("Over")
  )
  Draw.Box { width = 2, height = 0.6, corner = 0.3, color = "#4cf" }
  Draw.Box { width = 0.4, height = 1, corner = 0.2, offset = Vector2(0, 0.4), color = "#4cf" }
  On.Input("Move").Do(Transform.Move(Vector2(Input.Value().x, 0), Var.speed))
  On.Input("Fire").Do(Prefab.Instantiate("Shot").At(here), Wait(0.2))
  On.LateUpdate().Do(Transform.SetPosition(Vector2(Math.Clamp(here.x, -15, 15), -7.5)))
end)

On.Ready().Do(Prefab.Instantiate("Ship"))

Script("Shot", function()
  Hitbox.Circle(0.2)
  Draw.Box { width = 0.15, height = 0.7, color = "#fe8" }
  On.Update().Do(Transform.Move(Vector2.up, 20))
  On.After(0.8).Do(Object.Destroy())
end)

GVar.score = 0
UI.Label("Score", { text = Text("Score ", GVar.score), size = 32 })
VFX.Effect("Burst", { count = 40, speed = { 3, 9 }, color = "#fc6", blend = "add" })

Script("Raider", function()
  Var.hp = 2
  Hitbox.Circle(0.7)

  local ai = StateMachine("AI")
  ai.State("Drift").Update(Transform.Move(Vector2.down, 2)).To("Aim").When(here.y.Below(2))
  ai.State("Aim").To("Dive", { way = Transform.DirectionTo("Ship") }).After(0.6)
  ai.State("Dive").Args { way = Vector2.down }.Update(Transform.Move(State.Arg.way, 9))
    .Enter(Wait(3), Object.Destroy())

  Draw.Circle { radius = 0.7, color = IfElse(ai.Is("Drift"), "#b7f", "#f44") }
  Draw.Text { text = Var.hp, color = "#112" }

  On.TriggerEnter().With("Shot").Do(
    Object.Destroy(Trigger.Other()),
    Var.hp.Decrement(),
    If(Var.hp.AtMost(0)).Then(GVar.score.Add(10), VFX.Play("Burst"), Object.Destroy())
  )
end)

On.Every(1).Do(Prefab.Instantiate("Raider").At(Vector2(Random.Range(-12, 12), 10)))

Menu("Over", { title = "Game over", subtitle = Text("Score ", GVar.score), pauses = true, "Again", "Quit" })
On.UI("Again").Clicked().Do(GVar.score.Set(0), Scene.Load("Ship"))
On.UI("Quit").Clicked().Do(Game.Quit())
