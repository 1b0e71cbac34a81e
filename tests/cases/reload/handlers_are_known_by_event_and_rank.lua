--! ticks 7
--! at 2 reload edited.lua
On.Ready().Do(Wait(0.05), Debug.Log("a"))
On.Ready().Do(Wait(0.1), Debug.Log("b"))
--> first
--> second
--! file edited.lua
On.Update().Do(Wait(9))
On.Ready().Do(Wait(9), Debug.Log("first"))
On.After(9).Do(Wait(9))
On.Ready().Do(Wait(9), Debug.Log("second"))
On.Ready().Do(Wait(0), Debug.Log("third"))
