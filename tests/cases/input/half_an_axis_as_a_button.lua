--! ticks 2
--! at 1 pad 1 connect
--! at 1 pad 1 lefty -1
--! at 2 pad 1 lefty 1
Input.Button("Crouch", "pad:-lefty")
On.Input("Crouch").Do(Debug.Log(Time.Tick()))
--> 2
