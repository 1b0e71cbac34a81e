--! ticks 2
Script("Title", function()
  On.Update().Do(Scene.Load("Level"), GVar.score.Set(7))
  On.LateUpdate().Do(Debug.Log("title late"))
  On.Destroy().Do(Debug.Log("title gone"), Prefab.Instantiate("Spark"))
end)
Script("Spark")
Script("Level", function()
  On.Ready().Do(Debug.Log("level at ", Time.Tick(), " with ", GVar.score, " ", Object.Count("Spark")))
end)
On.Ready().Do(Prefab.Instantiate("Title"), Prefab.Instantiate("Spark").Into(Var.spark), Object.Disable(Var.spark))
On.Update().Do(Debug.Log("main ", Var.spark))
--> main Spark
--> title late
--> title gone
--> level at 1 with 7 0
--> main none
