Script("Bird")
On.Ready().Do(Prefab.Instantiate("Bird").Into(Var.bird))
On.Update().Do(Var.bird.Do(Transform.MoveBy(Vector2(9, 0))), Debug.Log(Object.Within("Bird", 1).Any()))
On.LateUpdate().Do(Debug.Log(Object.Within("Bird", 1).Any()))
--> true
--> false
