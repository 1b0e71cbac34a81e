local m = PriorityMachine("M")
for name, priority in pairs { Low = -1, Mid = 0.5, Top = 2 } do
  m.State(name, priority).Enter(Debug.Log("+", name)).Exit(Debug.Log("-", name))
end
On.Ready().Do(m.Push("Low"), m.Push("Mid"), m.Push("Top"), m.Pop("Mid"), m.Pop("Mid"), m.Pop("Top"))
--> +Low
--> -Low
--> +Mid
--> -Mid
--> +Top
--> -Top
--> +Low
