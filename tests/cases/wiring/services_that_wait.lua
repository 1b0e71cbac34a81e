On.Ready().Do(Inject("pause"), Debug.Log(Time.Tick()))
Provide("pause", Wait(0.05))
--! ticks 4
--! resume 1
--> 3
