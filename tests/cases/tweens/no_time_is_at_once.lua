On.Ready().Do(Tween(Transform.Scale(), 3, 0), Debug.Log(Transform.Scale(), " ", Time.Tick()))
--> (3, 3) 0
