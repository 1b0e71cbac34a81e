--! ticks 9
Action("Just").Requires(Time.Tick().AtLeast(4)).Duration(0).Start(Debug.Log("just ", Time.Tick()))
Action("Late").Requires(Time.Tick().AtLeast(5)).Start(Debug.Log("never"))
On.ActionRefused("Just").Do(Debug.Log("refused ", Time.Tick()))
On.After(1 / 60).Do(Action.Activate("Just").Buffer(3 / 60), Action.Activate("Late").Buffer(3 / 60))
--> refused 1
--> just 4
