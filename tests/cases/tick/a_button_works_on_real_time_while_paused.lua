--! ticks 5
--! at 1 mouse move 30 30
--! at 2 mouse left down
UI.Button("Go", { anchor = "top-left" })
On.Ready().Do(Time.Pause())
On.Mouse("Move").Do(Debug.Log("never"))
On.UI("Go").Clicked().Do(Debug.Log(Time.Tick()), Wait(2 / 60), Debug.Log(Time.Tick()), Time.Resume())
On.Update().Do(Debug.Log("update ", Time.Tick()))
--> 2
--> 4
--> update 5
