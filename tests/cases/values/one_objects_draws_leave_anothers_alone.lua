-- The same tick is played twice from a save, with Main drawing more the second time.
--! ticks 2
Profile.runs, Profile.roll = 0, 0
Script("Die", function()
  On.Update().Do(
    Local.roll.Set(Random.Range(0, 1)), Debug.Log(Local.roll.Is(Profile.roll)), Profile.roll.Set(Local.roll)
  )
end)
Var.sum = 0
On.Ready().Do(Prefab.Instantiate("Die"), Save.Write("start"))
On.Update().Do(Profile.runs.Increment(), For(Profile.runs * 5).Do(Var.sum.Add(Random.Int(1, 6))), Save.Load("start"))
--> false
--> true
