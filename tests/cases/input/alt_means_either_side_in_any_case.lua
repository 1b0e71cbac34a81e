--! ticks 2
--! at 1 key Left Alt down
--! at 1 key X down
--! at 1 key X up
--! at 1 key Left Alt up
--! at 2 key Right Alt down
--! at 2 key X down
--! at 2 pad 1 connect
--! at 2 pad 1 dpleft down
Input.Button("Cut", "key:aLT+x")
Input.Vector("Pick", "PAD:DPad")
On.Input("Cut").IsPressed().Do(Debug.Log("cut ", Time.Tick()))
On.Input("Pick").Do(Debug.Log(Input.Value()))
--> cut 1
--> cut 2
--> (-1, 0)
