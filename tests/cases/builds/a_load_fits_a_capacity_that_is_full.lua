Script("Peg", function()
  Capacity(2)
  Build.Part()
end)
On.Ready().Do(For(2).Do(Prefab.Instantiate("Peg")), Build.Save("a"), Build.Load("a"))
When.BuildLoaded().Do(Debug.Log(Object.Count("Peg"), " ", Object.First("Peg").Id()))
--> 2 4
