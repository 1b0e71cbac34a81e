--! ticks 4
--! at 2 key Escape down
--! at 4 key Space down
Input.Mode("Menu", { "Pause" })
Script("Level", function() On.Input("Jump").Do(Debug.Log(Time.IsPaused(), " ", Time.Delta() * 60)) end)
On.Ready().Do(Time.Pause(), Time.SetScale(0.5), Time.Freeze(9), Input.PushMode("Menu"))
When.Input("Pause").IsPressed().Do(Scene.Load("Level"))
--> false 1
