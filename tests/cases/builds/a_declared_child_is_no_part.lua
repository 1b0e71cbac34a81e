Script("Peg", function() Build.Part() end)
Script("Plate", function()
  Build.Part()
  Child("stud", "Peg")
end)
On.Ready().Do(Prefab.Instantiate("Plate"), Prefab.Instantiate("Peg").ChildOf(Object.Self()),
  Build.Save("a"), Build.Load("a"), Target.Capture())
On.Update().Do(Debug.Log(Object.Count("Peg"), Target.Count(), Build.PartId(Object.First("Plate").Child("stud"))))
--> 220
