--! ticks 7
Script("Gate", function() Hitbox.Box(2, 2) end)
Hitbox.Circle(0.5)
On.Ready().Do(Prefab.Instantiate("Gate").At(Vector2(3, 0)))
On.Update().Do(Transform.MoveBy(Vector2.right))
On.TriggerEnter().Do(Debug.Log("enter ", Trigger.Other(), " ", Time.Tick(), " ", Trigger.Point()))
On.TriggerStay().Do(Debug.Log("stay ", Time.Tick()))
On.TriggerExit().Do(Debug.Log("exit ", Trigger.Other(), " ", Time.Tick()))
--> enter Gate 2 (2, 0)
--> stay 3
--> stay 4
--> exit Gate 5
