Script("Link")
On.Ready().Do(Var.last.Set(Object.Self()),
  For(10000).Do(Prefab.Instantiate("Link").ChildOf(Var.last).At(Vector2.right).Into(Var.last)))
On.Update().Do(Transform.SetRotation(90))
On.LateUpdate().Do(Debug.Log(Var.last.Position()), Object.Destroy(Object.Child("Link")))
When.Quit().Do(Debug.Log(Object.Count("Link")))
--> (0, 10000)
--> 0
