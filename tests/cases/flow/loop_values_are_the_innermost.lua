On.Ready().Do(For(2).Do(
  For(Loop.Index()).Do(Debug.Log("inner ", Loop.Index())),
  ForEach({ "a" }).Do(For(1).Do(Debug.Log(Loop.Item())), Debug.Log("outer ", Loop.Index()))
))
--> inner 1
--> a
--> outer 1
--> inner 1
--> inner 2
--> a
--> outer 2
