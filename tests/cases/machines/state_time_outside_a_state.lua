--! stderr main.lua:2: warning: State.Time reads zero here
On.Ready().Do(Debug.Log(State.Time()))
--> 0
