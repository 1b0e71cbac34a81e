--! exit 1
--! stderr main.lua:4: error: .Increment needs its parentheses
On.Update().Do(
  Var.n.Increment
)
