--! exit 1
--! stderr main.lua:3: error: World can be used only inside a function that Call runs
print(World.GVar.score)
