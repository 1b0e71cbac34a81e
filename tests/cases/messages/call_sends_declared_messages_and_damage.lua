Message.Declare("Score", { points = 0 })
On.Message("Score").Do(Debug.Log(Message.Arg.points))
On.DamageTaken().Do(Debug.Log("ouch ", Event.Amount()))
On.Update().Do(Call(function(self)
  for points = 1, 2 do self.Do(Message.Send(self, "Score", { points = points })) end
  self.Do(Object.Damage(self, 7))
end))
--> 1
--> 2
--> ouch 7
