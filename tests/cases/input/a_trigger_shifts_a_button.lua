--! ticks 2
--! at 1 pad 1 connect
--! at 1 pad 1 lefttrigger 1
--! at 2 pad 1 a down
Input.Button("Spell", "pad:lefttrigger+a")
On.Input("Spell").Do(Debug.Log("spell"))
On.Input("Jump").Do(Debug.Log("jump"))
--> spell
