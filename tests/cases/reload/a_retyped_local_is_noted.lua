--! ticks 6
--! at 3 reload edited.lua
--! stderr edited.lua:1: note: Local.a is new or has changed its type, so On.Ready#1 goes on with it reset
On.Ready().Do(Local.a.Set(1), Wait(0.1), Debug.Log("<", Local.a, ">"))
--> <>
--! file edited.lua
On.Ready().Do(Local.a.Set("hi"), Wait(0.1), Debug.Log("<", Local.a, ">"))
