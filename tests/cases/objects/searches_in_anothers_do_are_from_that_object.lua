Game { space = "3d" }
Script("Dot")
On.Ready().Do(ForEach { 1, 5, 7 }.Do(Prefab.Instantiate("Dot").At(Vector3(0, Loop.Item(), 0))))
On.Update().Do(ForEach("Dot").Do(Loop.Item().Do(
  Debug.Log(Object.Nearest("Dot").Id(), " ", Object.Within("Dot", 4).Count(), " ", Transform.DirectionTo("Dot"))
)))
--> 3 1 (0, 1, 0)
--> 4 2 (0, 1, 0)
--> 3 1 (0, -1, 0)
