--! exit 1
--! stderr main.lua:3: error: this condition has no .Then(...)
On.Ready().Do(If(Time.IsPaused()))
