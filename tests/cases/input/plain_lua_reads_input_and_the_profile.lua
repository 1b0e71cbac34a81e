--! at 1 key Space down
Profile.jumps = 4
Profile.ticks = List("number", 4)
GVar.jumps = 0
On.Update().Do(Call(function(self)
  if self.Get(Input.IsPressed("Jump")) then World.Profile.jumps = World.Profile.jumps + 1 end
  World.Profile.ticks.Append(7)
end), Debug.Log(Profile.jumps, " ", Profile.ticks.At(1), " ", GVar.jumps))
--> 5 7 0
