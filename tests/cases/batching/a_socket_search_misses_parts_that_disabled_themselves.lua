-- Each part finds the next one: those before it have disabled themselves by its turn.
Script("Part", function()
  Socket("tip", "pin")
  On.Update().Do(Debug.Log(Socket.Nearest(Vector2.zero).Position().x), Object.Disable())
end)
On.Ready().Do(For(10).Do(Prefab.Instantiate("Part").At(Vector2(Loop.Index(), 0))))
--> 2
--> 3
--> 4
--> 5
--> 6
--> 7
--> 8
--> 9
--> 10
--> 0
