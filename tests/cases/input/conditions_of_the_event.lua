--! ticks 3
--! at 1 key Space down
--! at 3 key Space up
local show = Debug.Log(Input.IsPressed(), " ", Input.IsHeld(), " ", Input.IsReleased())
On.Input("Jump").Do(show)
On.Input("Jump").IsReleased().Do(show)
--> true true false
--> false true false
--> false false true
