--! ticks 3
--! at 1 key Up down
--! at 2 key D down
--! at 3 key I down
local steer = Input.Vector("Steer", "keys:arrows").Player(2, "keys:wasd")
local aim = Input.Vector("Aim", "keys:ijkl")
Script("Turret", function(data)
  Var.action = data.action
  On.Input(Var.action).IsPressed().Do(Debug.Log(Var.action, " ", Input.Value(), " ", Var.action.Is(aim)))
  On.After(1 / 60).Do(If(Var.action.Is(steer)).Then(Var.action.Set("Move")))
end, { action = steer })
On.Ready().Do(Prefab.Instantiate("Turret"), Prefab.Instantiate("Turret").With { action = aim })
--> Steer (0, 1) false
--> Move (1, 0) false
--> Aim (0, 1) true
