Game { space = "3d" }
On.Ready().Do(Debug.Log(Transform.Position(), Transform.Forward(), Transform.Scale()))
--> (0, 0, 0)(0, 0, 1)(1, 1, 1)
