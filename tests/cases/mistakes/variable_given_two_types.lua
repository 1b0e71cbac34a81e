--! exit 1
--! stderr main.lua:4: error: what goes into Var.x must be a number, not text
On.Ready().Do(Var.x.Set(1),
  Var.x.Set("one"), Debug.Log(Var.x))
