Var.list = List("number", 8, { 5, 6 })
local list = Var.list
On.Ready().Do(
  list.Append(7), list.InsertAt(1, 4), list.InsertAt(5, 8), list.SetAt(2, 50), list.RemoveAt(3), Debug.Log(list),
  Debug.Log(list.Count(), " ", list.At(1), " ", list.Contains(6), " ", list.IndexOf(7), " ", list.IndexOf(6)),
  list.Clear(), Debug.Log(list.Count())
)
--> [4, 50, 7, 8]
--> 4 4 false 3 0
--> 0
