--! exit 1
--! stderr main.lua:5: error: a build keeps only declared variables, and 'Peg' has no `Var.colour = ...`; did you mean 'color'?
--! stderr main.lua:5: error: a build cannot keep Var.owner, which holds objects
Script("Peg", function()
  Build.Part("colour", "owner")
  Var.color, Var.owner = 0, Object.None
end)
