--! exit 1
--! stderr main.lua:4: error: Wait cannot be used in another object's .Do
On.Ready().Do(Object.Self().Do(
  Wait(1)
))
