--! ticks 2
--! exit 1
--! stderr main.lua:5: error: Forever ran ten million rounds
On.Update().Do(Debug.Log("start"),
  Forever().Do())
On.Update().Do(Debug.Log(Time.Tick()))
--> start
--> 1
--> 2
