--! ticks 2
Script("Level", function()
  Capacity(1)
  On.Ready().Do(Debug.Log(Time.Tick(), ": ", Object.Self().Id()))
  On.Update().Do(Scene.Load("Level"))
end)
On.Ready().Do(Scene.Load("Level"))
--> 0: 2
--> 1: 3
--> 2: 4
