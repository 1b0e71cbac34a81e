--! exit 1
--! stderr main.lua:4: error: 'kind' of Object.Count must be a script's name or a tag, in quotes
Var.kind = "Main"
On.Ready().Do(Debug.Log(Object.Count(Var.kind)))
