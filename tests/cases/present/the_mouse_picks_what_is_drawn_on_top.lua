--! ticks 4
--! at 1 mouse move 720 280
--! at 4 mouse move 0 0
Script("Card", function()
  Hitbox.Box(2, 2)
  Var.layer = 0
  Draw.Box { layer = Var.layer }
end)
Script("Table", function() Hitbox.Circle(5) end)
On.Ready().Do(Camera.SetPosition(Vector2(10, 0)), Camera.SetZoom(2),
  Prefab.Instantiate("Card").At(Vector2(11, 1)).Into(Var.first),
  Prefab.Instantiate("Card").At(Vector2(11.5, 1)),
  Prefab.Instantiate("Table").At(Vector2(10, 0)))
On.Update().Do(Debug.Log(Mouse.WorldPosition(), " ", Mouse.Pick().Id(), " ", Mouse.Pick("Table")))
On.After(1 / 60).Do(Var.first.Var.layer.Set(1), Wait(2 / 60), Object.Disable(Var.first))
--> (11, 1) 3 Table
--> (11, 1) 2 Table
--> (11, 1) 3 Table
--> (2, 4.5) 0 none
