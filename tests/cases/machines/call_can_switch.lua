--! ticks 2
local m = StateMachine("M")
m.State("A").Update(Call(function(self)
  self.Do(m.Switch("B"))
  print("queued", self.Get(m.Current()))
end))
m.State("B").Enter(Debug.Log("B"))
m.State("C").Enter(Debug.Log("C"))
On.After(2 / 60).Do(Call(function(self)
  self.Do(m.Switch("C"))
  print("at once", self.Get(m.Current()))
end))
--> queued	A
--> B
--> C
--> at once	C
