Script("Dot", function() On.Ready().Do(Debug.Log(Transform.Position())) end)
local dot = Prefab.Instantiate("Dot")
local maybe = If(Time.Tick().Is(9)).Then(Debug.Log("never"))
On.Ready().Do(dot.At(Vector2(1, 0)), dot, dot.At(Vector2(2, 0)), maybe, maybe.Else(Debug.Log("else")))
--> else
--> (1, 0)
--> (0, 0)
--> (2, 0)
