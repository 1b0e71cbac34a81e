--! ticks 3
--! at 1 key Backspace down
--! at 1 text !
--! at 2 key Escape down
GVar.name = "Zoë"
On.Ready().Do(Input.ReadText(GVar.name, 16))
On.Update().Do(Debug.Log(GVar.name, " ", Input.IsHeld("Pause")))
--> Zo! false
--> Zoë false
--> Zoë false
