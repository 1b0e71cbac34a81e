--! stderr main.lua:2: warning: the condition Time.IsPaused is built but never used; Lua's `if`
if Time.IsPaused() then On.Ready().Do() end
