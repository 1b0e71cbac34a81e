--! ticks 4
Script("Lamp")
On.Ready().Do(For(3).Do(Prefab.Instantiate("Lamp").At(Vector2(4 - Loop.Index(), 0))))
On.After(1 / 60).Do(ForEach(Object.Within("Lamp", 9))
  .Do(Debug.Log(Loop.Item().Id()), Prefab.Instantiate("Lamp"), Wait(0)))
--> 2
--> 3
--> 4
