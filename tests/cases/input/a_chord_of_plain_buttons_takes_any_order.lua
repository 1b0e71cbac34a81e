--! ticks 3
--! at 1 pad 1 connect
--! at 1 pad 1 y down
--! at 2 pad 1 x down
--! at 3 pad 1 y up
Input.Button("Throw", "pad:x+y")
On.Input("Throw").Do(Debug.Log("throw ", Time.Tick()))
On.Input("Fire").Do(Debug.Log("fire"))
--> throw 2
