--! ticks 2
--! at 1 mouse move 640 360
Script("Card", function()
  Hitbox.Box(2, 2)
  Var.marked = false
  Draw.Box {}
  Draw.Box { layer = 9, visible = false }
  Draw.Circle { layer = 5, visible = Var.marked }
end)
Script("Coin", function()
  Hitbox.Circle(1)
  Draw.Circle { layer = 1 }
end)
On.Ready().Do(Prefab.Instantiate("Card").Into(Var.card), Prefab.Instantiate("Coin"))
On.Update().Do(Debug.Log(Mouse.Pick()), Var.card.Var.marked.Set(true))
--> Coin
--> Card
