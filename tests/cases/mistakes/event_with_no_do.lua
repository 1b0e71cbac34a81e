--! exit 1
--! stderr main.lua:3: error: On.Update has no .Do(...)
On.Update()
On.Ready().Do(Debug.Log("ready"))
