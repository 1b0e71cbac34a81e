--! exit 1
--! stderr main.lua:4: error: Input.ReadText needs a text variable, but this one is a number
Var.age = 0
On.Ready().Do(Input.ReadText(Var.age, 3))
