--! exit 1
--! stderr main.lua:3: error: .When belongs to a transition
StateMachine("M").State("A").When(Time.IsPaused())
