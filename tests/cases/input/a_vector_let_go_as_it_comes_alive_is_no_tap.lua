--! ticks 4
--! at 1 key D down
--! at 3 key D up
--! at 4 key A down
Input.Mode("Menu", { "Jump" })
On.Ready().Do(Input.PushMode("Menu"))
On.After(2 / 60).Do(Input.PopMode())
On.Input("Move").Do(Debug.Log(Input.Value(), " at ", Time.Tick()))
On.Input("Move").IsReleased().Do(Debug.Log("released"))
--> (-1, 0) at 4
