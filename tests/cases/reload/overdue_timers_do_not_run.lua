--! ticks 20
--! at 10 reload edited.lua
On.After(0.05).Do(Debug.Log("once"))
On.After(5).Do(Debug.Log("far"))
On.After(0.2).Do(Debug.Log("kept"))
--> once
--> kept 12
--> every 14
--> put off 15
--> new 18
--! file edited.lua
On.After(0.25).Do(Debug.Log("put off ", Time.Tick()))
On.After(0.1).Do(Debug.Log("shortened into the past"))
On.After(0.2).Do(Debug.Log("kept ", Time.Tick()))
On.After(0.1).Do(Debug.Log("new and overdue"))
On.After(0.3).Do(Debug.Log("new ", Time.Tick()))
On.Every(7 / 60).Do(Debug.Log("every ", Time.Tick()))
