On.Ready().Do(Debug.Log(Object.Self().Name(), " ", Object.Count("Main"), " ", Object.First("Main").Is(Object.Self())))
--> Main 1 true
