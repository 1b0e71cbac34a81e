--! ticks 14
--! at 14 key Escape down
Save.Auto("auto", 0.05).When(Time.Tick().Below(11))
On.Ready().Do(Time.Pause())
When.Changed(Save.Exists("auto")).Do(Debug.Log("there at ", Time.Tick()))
When.Input("Pause").IsPressed().Do(Save.Load("auto"))
When.Loaded().Do(Debug.Log("saved at ", Time.Tick()))
--> there at 4
--> saved at 9
