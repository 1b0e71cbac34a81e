--! ticks 3
local loads = 0
loads = loads + 1
print("loading")
On.Update().Do(Debug.Log(loads))
--> loading
--> 1
--> 1
--> 1
