--! exit 1
--! stderr main.lua:4: error: '../x' is no slot
--! stderr main.lua:5: error: '' is no slot
On.Ready().Do(Save.Write("../x"))
Save.Auto("")
