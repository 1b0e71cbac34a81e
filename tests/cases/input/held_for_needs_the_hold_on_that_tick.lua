--! ticks 10
--! at 1 key Space down
--! at 7 key Space up
On.Input("Jump").HeldFor(0.1).Do(Debug.Log("long"))
On.Input("Jump").HeldFor(5 / 60).Do(Debug.Log("short"))
--> short
