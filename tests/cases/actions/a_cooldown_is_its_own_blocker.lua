Action("Dash").Cooldown(1)
On.ActionRefused("Dash").Do(Debug.Log(Action.Blocker()))
On.Ready().Do(Action.Activate("Dash"), Action.Cancel("Dash"), Debug.Log(Action.CanActivate("Dash")),
  Action.Activate("Dash"))
--> false
--> Dash
