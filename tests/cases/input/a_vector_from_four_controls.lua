--! at 1 key Keypad 4 down
Input.Vector("Pan", { up = "key:Keypad 8", down = "key:Keypad 2", left = "key:Keypad 4", right = "key:Keypad 6" })
On.Input("Pan").Do(Debug.Log(Input.Value()))
--> (-1, 0)
