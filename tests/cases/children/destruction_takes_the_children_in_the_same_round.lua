Script("Leaf", function() On.Destroy().Do(Debug.Log("leaf of ", Object.Parent())) end)
Script("Twig", function() Child("leaf", "Leaf") end)
Script("Tree", function()
  Child("a", "Twig")
  Child("b", "Twig")
  On.Update().Do(Object.Destroy())
  On.Destroy().Do(Prefab.Instantiate("Leaf").ChildOf(Object.Self()))
end)
On.Ready().Do(Prefab.Instantiate("Tree"))
When.Quit().Do(Debug.Log(Object.Count("Twig"), Object.Count("Leaf")))
--> leaf of Twig
--> leaf of Twig
--> leaf of none
--> 00
