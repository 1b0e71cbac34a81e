--! exit 1
--! stderr main.lua:3: error: unknown mouse event 'Clik'; did you mean 'Click'?
On.Mouse("Clik").Do(Debug.Log(1))
