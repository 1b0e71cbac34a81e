--! exit 1
--! stderr main.lua:4: error: bad argument #1 to 'floor' (number expected, got block); a block has no value until
Var.n = 0
On.Ready().Do(Debug.Log(math.floor(Var.n)))
