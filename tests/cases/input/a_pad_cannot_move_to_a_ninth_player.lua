--! exit 1
--! stderr main.lua:3: error: Input.MovePad takes players from 1 to 8, not 9
On.Ready().Do(Input.MovePad(1, 9))
