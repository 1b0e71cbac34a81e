--! ticks 6
--! at 1 text Zoë
--! at 2 key Space down
--! at 2 text Q Smith
--! at 3 key Backspace down
--! at 4 key Return down
--! at 5 text late
--! at 6 key D down
Var.name = ""
On.Ready().Do(Input.ReadText(Var.name, 6), Debug.Log("done ", Time.Tick()))
On.Update().Do(Debug.Log("[", Var.name, "] ", Input.IsHeld("Jump"), " ", Input.IsHeld("Move")))
--> [Zoë] false false
--> [ZoëQ S] false false
--> [ZoëQ ] false false
--> done 4
--> [ZoëQ ] false false
--> [ZoëQ ] false false
--> [ZoëQ ] false true
