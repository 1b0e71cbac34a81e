--! ticks 5
On.Ready().Do(Game.Quit())
On.Update().Do(Debug.Log("never"))
When.Quit().Do(Debug.Log("quit ", Time.Tick()))
--> quit 0
