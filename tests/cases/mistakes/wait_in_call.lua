--! exit 1
--! stderr main.lua:3: error: Wait cannot be used inside Call
On.Update().Do(Call(function(self) self.Do(Wait(1)) end))
