--! exit 1
--! stderr main.lua:4: error: this On.DamageTaken handler waits
--! stderr .Restart() or .SkipWhileBusy()
On.DamageTaken().Do(Wait(1))
