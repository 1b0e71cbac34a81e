Script("Muzzle")
Script("Tank", function()
  Child("muzzle", "Muzzle").At(Vector2(2, 0))
  On.Update().Do(Transform.SetPosition(Vector2(Object.Self().Id(), 0)), Transform.Face(Vector2.up),
    GVar.sum.Add(Object.Child("muzzle").Position()))
end)
On.Ready().Do(For(20).Do(Prefab.Instantiate("Tank")))
When.Quit().Do(Debug.Log(GVar.sum))
--> (230, 40)
