--! ticks 2
--! at 2 reload edited.lua
--! stderr edited.lua:4: note: Child("hat") is new, so only objects of 'Hero' that are made from now on have it
Script("Thing", function() end)
Script("Hero", function() Child("sword", "Thing") end)
On.Ready().Do(Prefab.Instantiate("Hero"))
--> 1
--! file edited.lua
Script("Thing", function() end)
Script("Hero", function()
  Child("sword", "Thing")
  Child("hat", "Thing")
end)
When.Reloaded().Do(Debug.Log(Object.Count("Thing")))
