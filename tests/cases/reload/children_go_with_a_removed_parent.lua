--! ticks 3
--! at 2 reload edited.lua
--! stderr the script 'Cart' is gone
Script("Wheel")
Script("Cart", function() Child("wheel", "Wheel") end)
Script("Horn")
Script("Car", function()
  Child("left", "Wheel").At(Vector2(-1, 0))
  Child("horn", "Horn")
  Child("right", "Wheel").At(Vector2(1, 0))
end)
On.Ready().Do(Prefab.Instantiate("Cart"), Prefab.Instantiate("Car"))
--> a wheel goes
--> (-1, 1)(1, 1)
--> (-1, 2)(1, 2)
--! file edited.lua
Script("Wheel", function() On.Destroy().Do(Debug.Log("a wheel goes")) end)
Script("Car", function()
  Child("left", "Wheel")
  Child("right", "Wheel")
  On.Update().Do(Transform.MoveBy(Vector2(0, 1)))
  On.LateUpdate().Do(Debug.Log(Object.Self().Child("left").Position(), Object.Self().Child("right").Position()))
end)
