--! exit 1
--! stderr main.lua:4: error: Build.Save needs parts, and no script says Build.Part()
--! stderr main.lua:5: error: When.PartCorrect needs parts
On.Ready().Do(Build.Save("a"))
When.PartCorrect().Do(Debug.Log("correct"))
