On.Update().Do(Debug.Log(Transform.Position(), " ", 1 / Time.Delta()))
--> (0, 0) 60
