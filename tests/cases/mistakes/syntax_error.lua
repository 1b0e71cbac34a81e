--! exit 1
--! stderr main.lua:4: error: ')' expected
On.Ready().Do(Debug.Log(1)
  Debug.Log(2))
