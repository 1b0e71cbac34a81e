Script("Bubble", function()
  Hitbox.Circle(0.6)
  On.TriggerEnter().With("Bubble").Do(GVar.touches.Increment())
end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Bubble").At(Vector2(Loop.Index(), 0))))
When.Quit().Do(Debug.Log(GVar.touches))
--> 598
