--! ticks 3
Script("Coin", function() Hitbox.Circle(1) end)
Hitbox.Circle(1)
On.Ready().Do(Prefab.Instantiate("Coin").Into(Var.a), Prefab.Instantiate("Coin").Into(Var.b))
On.TriggerEnter().Do(If(Trigger.Other().Is(Var.a)).Then(Object.Destroy(Var.a)).Else(Object.Disable(Var.b)))
On.TriggerExit().With("Coin").Do(Debug.Log(Time.Tick(), " ", Trigger.Other()))
--> 2 none
--> 2 Coin
