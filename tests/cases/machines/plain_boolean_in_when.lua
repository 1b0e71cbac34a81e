--! exit 1
--! stderr main.lua:5: error:
--! stderr .Is(
Var.hp = 1
StateMachine("M").State("A").To("A").When(Var.hp == 0)
