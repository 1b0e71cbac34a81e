--! ticks 2
Profile.deaths = 0
On.Ready().Do(Save.Write("start"))
On.Update().Do(Profile.deaths.Increment(), Debug.Log(Time.Tick(), " ", Profile.deaths), Save.Load("start"))
--> 1 1
--> 1 2
