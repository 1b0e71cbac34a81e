--! ticks 30
--! stderr main.lua:4: warning: 16 input modes are pushed already
Input.Mode("Menu", {})
On.Update().Do(Input.PushMode("Menu"))
