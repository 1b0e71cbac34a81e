StateMachine("M").State("A").PhysicsUpdate(Debug.Log("physics")).Update(Debug.Log("update"))
On.LateUpdate().Do(Debug.Log("late"))
On.Update().Do(Debug.Log("handler"))
--> update
--> handler
--> physics
--> late
