--! ticks 3
--! resume 1
Script("Target")
On.Ready().Do(Prefab.Instantiate("Target").Into(Var.target))
When.Changed(Var.target).Do(Debug.Log(Time.Tick(), " ", Var.target))
On.LateUpdate().Do(Object.Destroy(Var.target))
--> 1 Target
--> 2 none
