--! ticks 3
--! at 1 key D down
--! at 1 key Space down
Input.Mode("Cutscene", {})
On.Ready().Do(Input.PushMode("Cutscene"), Wait(2 / 60), Input.PopMode())
On.Input("Move").IsPressed().Do(Debug.Log("move ", Time.Tick()))
On.Input("Jump").Do(Debug.Log("jump"))
--> move 3
