--! exit 1
--! stderr main.lua:3: error: the state 'A' has no argument 'sped'; did you mean 'speed'?
StateMachine("M").State("A").Args { speed = 1 }.Enter(Debug.Log(State.Arg.sped))
