--! ticks 12
--! at 5 reload edited.lua
On.After(0.05).Do(Debug.Log("intro"))
--> intro
--> new 9
--! file edited.lua
On.After(0.15).Do(Debug.Log("new ", Time.Tick()))
On.After(0.05).Do(Debug.Log("intro"))
