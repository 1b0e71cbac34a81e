-- The cart's pass moves only carts, but the riders follow after the phase's copy of the positions was made.
Script("Cart", function() On.Update().Do(Transform.MoveBy(Vector2(10, 0))) end)
Script("Rider", function()
  Var.near = Object.None
  On.Update().Do(
    Var.near.Set(Object.Nearest("Rider")), Transform.MoveBy(Vector2(1, 0)),
    If(Object.Self().Id().Is(12)).Then(Debug.Log(Object.First("Rider").Position())))
end)
On.Ready().Do(Prefab.Instantiate("Cart").Into(Local.cart), For(10).Do(Prefab.Instantiate("Rider").ChildOf(Local.cart)))
--> (10, 0)
