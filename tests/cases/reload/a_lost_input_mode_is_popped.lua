--! ticks 6
--! at 3 reload edited.lua
--! at 5 key W down
--! at 5 key J down
--! stderr note: the input mode 'M' is gone, so it is popped
Input.Mode("M", { "Jump" })
Input.Mode("N", { "Fire" })
On.Ready().Do(Input.PushMode("N"), Input.PushMode("M"))
--> fire
--! file edited.lua
Input.Mode("N", { "Fire" })
On.Input("Move").IsPressed().Do(Debug.Log("move"))
On.Input("Fire").IsPressed().Do(Debug.Log("fire"))
