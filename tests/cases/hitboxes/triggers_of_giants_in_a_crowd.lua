-- Giants are searched apart from the rest of their script, and still meet it and each other.
local k = Loop.Index()
Script("Ball", function()
  Hitbox.Circle(0.25)
  Var.size = 1
  On.Ready().Do(Transform.SetScale(Var.size))
  On.TriggerEnter().Do(If(Var.size.Is(1)).Then(GVar.small.Increment()).Else(GVar.giant.Increment()))
end)
On.Ready().Do(
  For(1000).Do(Prefab.Instantiate("Ball").At(Vector2(k, 0))),
  Prefab.Instantiate("Ball").At(Vector2(100, 0)).With { size = 40 },
  Prefab.Instantiate("Ball").At(Vector2(205, 0)).With { size = 400 })
-- The giants cover the balls from 90 to 110 and from 105 to 305.
When.Quit().Do(Debug.Log(GVar.small, " ", GVar.giant))
--> 222 224
