--! ticks 3
--! at 1 key Space down
Input.Mode("Swim", { "Jump" })
On.Input("Jump").IsPressed().Do(Input.PushMode("Swim"), Debug.Log("pressed"))
On.Input("Jump").Do(Debug.Log(Time.Tick()))
--> pressed
--> 1
--> 2
--> 3
