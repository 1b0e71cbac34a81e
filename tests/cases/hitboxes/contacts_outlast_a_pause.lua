--! ticks 5
Script("Zone", function() Hitbox.Circle(1) end)
Hitbox.Circle(1)
On.Ready().Do(Prefab.Instantiate("Zone"))
On.TriggerEnter().SkipWhileBusy().Do(Debug.Log("enter"), Time.Pause(), Wait(3 / 60).Unscaled(), Time.Resume())
On.TriggerStay().Do(Debug.Log("stay ", Time.Tick()))
On.TriggerExit().Do(Debug.Log("never"))
--> enter
--> stay 5
