--! ticks 14
Game { rate = 10 }
Script("Bomb", function()
  On.After(0.5).Do(Debug.Log("after ", Time.Tick()))
  On.Every(0.4).Do(Debug.Log("every ", Time.Tick()))
end)
On.After(0.3).Do(Prefab.Instantiate("Bomb"))
--> every 7
--> after 8
--> every 11
