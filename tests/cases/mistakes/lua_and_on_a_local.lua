--! stderr main.lua:3: warning: the condition Local.a is built but never used
Local.a, Local.b = false, false
On.Ready().Do(If(Local.a and Local.b).Then())
