local function all(n)
  return Debug.Log(n.Is(2), " ", n.IsNot(2), " ", n.Below(2), " ", n.Above(2), " ", n.AtMost(2), " ", n.AtLeast(2))
end
On.Ready().Do(For(3).Do(all(Loop.Index())), all(Time.Tick() / 0))
--> false true true false true false
--> true false false false true true
--> false true false true false true
--> false true false false false false
