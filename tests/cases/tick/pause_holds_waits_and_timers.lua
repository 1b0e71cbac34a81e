--! ticks 12
Game { rate = 10 }
On.Ready().Do(Wait(0.3), Debug.Log("wait ", Time.Tick()))
On.After(0.4).Do(Debug.Log("after ", Time.Tick()))
On.After(0.1).Do(Time.Pause(), Wait(0.5).Unscaled(), Debug.Log("resume ", Time.Tick()), Time.Resume())
--> resume 6
--> wait 8
--> after 9
