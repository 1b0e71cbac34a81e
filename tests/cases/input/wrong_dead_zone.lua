--! exit 1
--! stderr main.lua:3: error: 'deadZone' must be a number from 0 to below 1
Input.Vector("Move", { "pad:leftstick", deadZone = 15 })
