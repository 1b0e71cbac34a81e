--! ticks 5
--! at 1 pad 1 connect
--! at 1 pad 1 righttrigger 1
--! at 3 key K down
--! at 4 key K up
--! at 5 pad 1 righttrigger 0
--! at 5 pad 1 righttrigger 1
Input.Button("Shoot", "pad:righttrigger", "key:K")
Input.Mode("Cutscene", {})
On.Ready().Do(Input.PushMode("Cutscene"), Wait(0), Input.PopMode())
On.Input("Shoot").Do(Debug.Log(Time.Tick()))
--> 3
--> 5
