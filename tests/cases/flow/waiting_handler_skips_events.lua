--! ticks 7
On.Update().Do(Debug.Log("start ", Time.Tick()), Wait(3 / 60), Debug.Log("end ", Time.Tick()))
--> start 1
--> end 4
--> start 4
--> end 7
--> start 7
