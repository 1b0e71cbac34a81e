for _, name in ipairs { "Bat", "Rat" } do
  Script(name, function()
    Tag("Foe")
    if name == "Rat" then Action("Gnaw") end
    Action("Flinch").Requires(Var.calm).Start(Debug.Log(Object.Self(), " flinches"))
    Var.calm = true
  end)
end
Script("Post", function() Tag("Foe") end)
On.Ready().Do(Prefab.Instantiate("Bat"), Prefab.Instantiate("Rat"), Prefab.Instantiate("Post"))
On.Update().Do(ForEach("Foe").Do(Loop.Item().Do(
  Debug.Log(Action.CanActivate("Flinch")), Action.Activate("Flinch"), Debug.Log(Action.IsActive("Flinch")))))
--> true
--> Bat flinches
--> true
--> true
--> Rat flinches
--> true
--> false
--> false
