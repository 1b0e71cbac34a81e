--! ticks 9
Action("A").Duration(2 / 60).Start(Wait(3 / 60), Debug.Log("never")).Update(Wait(3 / 60), Debug.Log("never"))
  .Finally(Wait(2 / 60), Debug.Log("recovered at ", Time.Tick()))
On.Ready().Do(Action.Activate("A"))
--> recovered at 4
