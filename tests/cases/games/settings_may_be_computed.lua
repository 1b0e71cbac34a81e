Game { rate = Math.Max(10, 20), gravity = Vector2.down * 9.8 }
On.Ready().Do(Debug.Log(Time.Delta()))
--> 0.05
