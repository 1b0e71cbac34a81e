--! exit 1
--! stderr main.lua:3: error: Draw.Circle has no option 'colour'; did you mean 'color'?
Draw.Circle { colour = "#fff" }
