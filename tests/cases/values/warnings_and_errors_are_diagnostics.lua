--! exit 1
--! stderr main.lua:4: warning: low 1
--! stderr main.lua:5: error: out 2
On.Ready().Do(Debug.LogWarning("low ", 1),
  Debug.LogError("out ", 2), Debug.Log("goes on"))
--> goes on
