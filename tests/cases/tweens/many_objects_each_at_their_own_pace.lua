--! ticks 6
Script("Lift", function()
  On.Ready().Do(Tween(Transform.Position(), Vector2(0, 12), Object.Self().Id() % 2 * 0.1 + 0.1))
end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Lift")))
When.Quit().Do(ForEach("Lift").Do(Var.sum.Add(Loop.Item().Position().y)), Debug.Log(Var.sum))
--> 2700
