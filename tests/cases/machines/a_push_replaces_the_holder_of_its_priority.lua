local m = PriorityMachine("M")
for name, priority in pairs { Walk = 1, Swim = 1, Stun = 2, Burn = 2 } do
  m.State(name, priority).Enter(Debug.Log("+", name)).Exit(Debug.Log("-", name))
end
On.Ready().Do(m.Push("Walk"), m.Push("Stun"), m.Push("Swim"), m.Push("Burn"), m.Pop("Stun"), m.Pop("Burn"),
  m.Pop("Swim"), Debug.Log("[", m.Current(), "]"))
--> +Walk
--> -Walk
--> +Stun
--> -Stun
--> +Burn
--> -Burn
--> +Swim
--> -Swim
--> []
