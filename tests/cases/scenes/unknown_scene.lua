--! exit 1
--! stderr main.lua:4: error: there is no script 'Levl' to instantiate; did you mean 'Level'?
Script("Level")
On.Ready().Do(Scene.Load("Levl"))
