--! exit 1
--! stderr main.lua:3: error: unknown input action 'Fier'; did you mean 'Fire'?
Input.Sequence("Burst", "Fire", "Fier")
