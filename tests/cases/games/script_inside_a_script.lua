Script("Hen", function()
  Script("Egg", function() On.Ready().Do(Debug.Log("egg of ", Object.Self())) end)
  On.Ready().Do(Debug.Log("hen of ", Object.Self()), Prefab.Instantiate("Egg"))
end)
On.Ready().Do(Prefab.Instantiate("Hen"))
--> hen of Hen
--> egg of Egg
