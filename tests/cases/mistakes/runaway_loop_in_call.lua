--! exit 1
--! stderr main.lua:3: error: Forever ran ten million rounds
On.Update().Do(Call(function(self) self.Do(Forever().Do()) end))
