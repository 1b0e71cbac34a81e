--! ticks 2
--! stderr warning: the build is not saved: command 1
Script("Strip", function()
  Socket("left", "hole", { at = Vector2(-1, 0) })
  Socket("right", "pin", { at = Vector2(1, 0) })
  Build.Part()
end)
On.Ready().Do(Prefab.Instantiate("Strip").At(Vector2(1, 2)).Into(Var.strip), Build.Save("a"), Wait(0),
  Var.strip.Do(Transform.SetPosition(Vector2(0 / 0, 0))), Build.Save("a"), Build.Load("a"))
When.BuildRefused().Do(Debug.Log(Build.Cause()))
When.BuildLoaded().Do(Debug.Log(Object.First("Strip").Position()))
--> command 1: "position" must be a list of 2 finite numbers
--> (1, 2)
