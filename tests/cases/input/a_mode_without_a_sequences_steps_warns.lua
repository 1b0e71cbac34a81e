--! stderr main.lua:3: warning: 'Burst' cannot be done in the mode 'Play', which lacks its step 'Fire'
Input.Sequence("Burst", "Fire", "Fire")
Input.Mode("Play", { "Burst" })
