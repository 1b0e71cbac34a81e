--! ticks 2
On.Update().Do(For(3).Do(Debug.Log(Time.Tick()), Stop()), Debug.Log("never"))
On.Update().Do(Debug.Log("next"))
--> 1
--> next
--> 2
--> next
