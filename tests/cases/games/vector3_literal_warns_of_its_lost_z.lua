--! stderr main.lua:2: warning: this Vector3 loses its z
On.Ready().Do(Transform.SetPosition(Vector3(1, 2, 3)), Debug.Log(Transform.Position()))
--> (1, 2)
