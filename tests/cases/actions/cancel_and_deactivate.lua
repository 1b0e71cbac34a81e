Action("A").End(Debug.Log("end")).Canceled(Debug.Log("canceled")).Finally(Debug.Log("finally"))
On.Ready().Do(Action.Cancel("A"), Action.Activate("A"), Action.Cancel("A"), Action.Activate("A"),
  Action.Deactivate("A"), Action.Deactivate("A"))
--> canceled
--> finally
--> end
--> finally
