--! ticks 2
On.Ready().Do(Time.Freeze(1), Time.Pause())
When.Changed(Time.Tick()).Do(Debug.Log(Time.Tick()))
--> 1
--> 2
