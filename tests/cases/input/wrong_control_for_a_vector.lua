--! exit 1
--! stderr main.lua:4: error: 'keys:wads' does not give a vector
--! stderr did you mean 'keys:wasd'?
Input.Vector("Move", "keys:wads")
