--! exit 1
--! stderr main.lua:3: error: unknown input action 'Mvoe'; did you mean 'Move'?
Input.Mode("Play", { "Mvoe" })
