Action("Walk").Canceled(Debug.Log("never"))
Action("Stun")
Action("Dash")
Action.Rule("Dash").Cancels("Walk")
Action.Rule("Stun").Blocks("Dash")
On.ActionRefused("Dash").Do(Debug.Log(Action.Blocker(), " ", Action.IsActive("Walk")))
On.Ready().Do(Action.Activate("Walk"), Action.Activate("Stun"), Action.Activate("Dash"))
--> Stun true
