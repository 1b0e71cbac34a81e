Script("Pusher", function()
  On.Update().Do(GVar.box.Do(Transform.MoveBy(Vector2.right)), GVar.seen.Add(GVar.box.Position().x))
end)
On.Ready().Do(GVar.box.Set(Object.Self()), For(100).Do(Prefab.Instantiate("Pusher")))
When.Quit().Do(Debug.Log(GVar.seen))
--> 5050
