for _, name in ipairs { "Coin", "Gem", "Spike" } do
  Script(name, function()
    if name ~= "Spike" then Tag("Loot") end
    Hitbox.Circle(1)
  end)
end
Hitbox.Circle(1)
Hitbox.Box(1, 1)
On.Ready().Do(ForEach { "Gem", "Spike", "Coin", "Gem" }.Do(Prefab.Instantiate(Loop.Item())))
On.TriggerEnter().With("Loot").Do(Debug.Log(Trigger.Other(), Trigger.Other().Id()))
On.TriggerEnter().With("Spike").Do(Debug.Log("ouch"))
--> Gem2
--> Coin4
--> Gem5
--> ouch
