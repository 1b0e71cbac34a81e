--! exit 1
--! stderr main.lua:3: error: On.Update is an event
On.Ready().Do(On.Update().Do(Debug.Log(1)))
