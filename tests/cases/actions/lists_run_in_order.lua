--! ticks 4
Action("A").Duration(2 / 60).Start(Debug.Log("start")).Update(Debug.Log("update ", Time.Tick()))
  .End(Debug.Log("end ", Time.Tick(), " ", Action.IsActive("A"))).Canceled(Debug.Log("never"))
  .Finally(Debug.Log("finally"))
On.Ready().Do(Action.Activate("A"), Debug.Log(Action.IsActive("A")))
--> start
--> true
--> update 1
--> end 2 false
--> finally
