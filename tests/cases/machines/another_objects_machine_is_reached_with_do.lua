--! ticks 2
local door
Script("Door", function()
  door = StateMachine("Door")
  door.State("Shut")
  door.State("Open").Args { by = 0 }.Enter(Debug.Log("opened by ", State.Arg.by), Wait(0), Debug.Log("creak"))
end)
Script("Wall")
On.Ready().Do(Prefab.Instantiate("Door").Into(Var.a), Prefab.Instantiate("Wall").Into(Var.b), Wait(0),
  Var.a.Do(door.Switch("Open", { by = 4 }), Debug.Log(door.Current())),
  Var.b.Do(door.Switch("Open"), Debug.Log(door.Is("Open"))))
--> opened by 4
--> Open
--> false
--> creak
