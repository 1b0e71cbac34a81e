--! ticks 6
--! at 2 key Space down
Script("Note", function() On.Ready().Do(Debug.Log("ready ", Time.Tick())) end)
On.Ready().Do(Time.Pause())
On.Input("Jump").Do(Debug.Log("never"))
When.Input("Jump").IsPressed().Do(Wait(2 / 60), Prefab.Instantiate("Note"), Var.n.Increment())
When.Changed(Var.n).Do(Debug.Log("changed ", Time.Tick()))
--> ready 4
--> changed 4
