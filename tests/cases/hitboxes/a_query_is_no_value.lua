--! exit 1
--! stderr main.lua:3: error: Object.Within(...) is for ForEach, or needs .First()
On.Update().Do(Debug.Log(Object.Within("Main", 1)))
