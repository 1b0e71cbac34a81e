--! exit 1
--! stderr main.lua:3: error: a handler has one .Do(...)
On.Update().Do(Debug.Log(1)).Do(Debug.Log(2))
