local cheer, kit = Debug.Log("cheer ", Time.Tick()), { effects = { Debug.Log("boom") } }
local function explode(self) self.Do(kit.effects) end
On.Update().Do(Call(function(self, last)
  self.Do(cheer)
  explode(self)
  self.Do(last)
end, { Debug.Log("last") }))
--> cheer 1
--> boom
--> last
