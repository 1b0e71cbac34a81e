--! ticks 7
--! at 1 pad 1 connect
--! at 1 pad 1 righttrigger 0.49
--! at 2 pad 1 righttrigger 0.51
--! at 3 pad 1 righttrigger 0.45
--! at 4 pad 1 righttrigger 0.55
--! at 5 pad 1 righttrigger 0.3
--! at 6 pad 1 righttrigger 0.45
Input.Button("Shoot", "pad:righttrigger")
On.Input("Shoot").IsPressed().Do(Debug.Log("pressed ", Time.Tick()))
On.Input("Shoot").IsReleased().Do(Debug.Log("released ", Time.Tick()))
--> pressed 2
--> released 5
