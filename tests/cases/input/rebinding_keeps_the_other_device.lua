--! ticks 4
--! at 1 pad 1 connect
--! at 1 pad 1 righttrigger 0.9
--! at 2 pad 1 righttrigger 0
--! at 2 pad 1 a down
--! at 3 pad 1 righttrigger 1
--! at 3 pad 1 righttrigger 0
--! at 4 key Space down
On.Ready().Do(Input.Rebind("Jump"))
On.Input("Jump").IsPressed().Do(Debug.Log(Time.Tick(), " ", Input.Label("Jump")))
--> 3 Right Trigger
--> 4 Space
