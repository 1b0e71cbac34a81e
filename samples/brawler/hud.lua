-- What the stage shows on the screen: health, score, the wave's banner, and the sign to go on.
local hero, view = GVar.hero, Transform.Position().x

Draw.Box { screen = "top", width = 1600, height = 250, softness = 90, color = "#0c081cb0" }
UI.Image("Portrait", { image = "art/portrait.png", anchor = "top-left", offset = Vector2(20, 16), height = 72 })
UI.Label("Name", { text = "JUNO", offset = Vector2(102, 14), size = 20, shadow = "#000" })
UI.Bar("Health", { value = hero.Var.hp, max = hero.Var.maxHp, offset = Vector2(102, 44), width = 280, height = 18,
  corner = 2, color = IfElse(hero.Var.hp.Above(30), "#4ff0d2", "#ff4f8b"), background = "#140e28" })
UI.Label("Score", { text = GVar.score, anchor = "top-right", offset = Vector2(-24, 16), size = 36, shadow = "#000" })
UI.Label("Hits", { text = Text(hero.Var.hits, " HITS"), visible = hero.Var.hits.Above(1), offset = Vector2(102, 68),
  size = 32, color = "#ffd75e", shadow = "#000" })
UI.Panel("Banner", { text = Var.banner, visible = Var.banner.IsNot(""), offset = Vector2(0, -146), width = 1300,
  height = 84, corner = 0, color = "#140e28e8", textSize = 56, textColor = "#ffd75e" })
Draw.Sprite { image = "art/go.png", screen = "right", offset = Vector2(-130 + 12 * Math.Sin(Time.Elapsed() * 500), 40),
  height = 104, visible = view.Below(Var.gate) }
