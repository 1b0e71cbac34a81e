--! exit 1
--! stderr main.lua:4: error: Wait cannot be used in Exit
StateMachine("M").State("A").Exit(
  If(Time.IsPaused()).Then(Wait(1))
)
