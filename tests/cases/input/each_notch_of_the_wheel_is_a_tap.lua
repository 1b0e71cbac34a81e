--! ticks 3
--! at 1 mouse wheel 2
--! at 2 mouse wheel 0.5
--! at 3 mouse wheel 0.5
Input.Button("Next", "mouse:wheelup")
On.Input("Next").IsPressed().Do(Debug.Log(Time.Tick()))
--> 1
--> 1
--> 3
