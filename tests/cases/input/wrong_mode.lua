--! exit 1
--! stderr main.lua:4: error: unknown input mode 'Mneu'; did you mean 'Menu'?
Input.Mode("Menu", {})
On.Ready().Do(Input.PushMode("Mneu"))
