--! ticks 3
On.Ready().Do(Save.Write("a"), Save.Load("a"))
When.Loaded().Do(Debug.Log("loaded"), Save.Load("a"))
On.Update().Do(Debug.Log(Time.Tick()))
--> loaded
--> 1
--> loaded
--> 1
--> loaded
--> 1
--> loaded
