--! ticks 9
Action("One").Window(5 / 60, 6 / 60)
Action("Two").Start(Debug.Log("two ", Time.Tick()))
Action("Three").Start(Debug.Log("three ", Time.Tick()))
Action.Combo("C", { "One", "Two", "Three" }).Window(2 / 60, 3 / 60)
On.Update().Do(Action.Activate("C"))
--> two 6
--> three 8
