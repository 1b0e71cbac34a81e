--! exit 1
--! stderr main.lua:3: error: the items of a written list must be known at load
On.Ready().Do(ForEach({ 1, Time.Tick() }).Do())
