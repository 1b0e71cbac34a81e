--! exit 1
--! stderr main.lua:4: error: there is no easing 'outquad'; did you mean 'outQuad'?
Var.x = 0
On.Ready().Do(Tween(Var.x, 1, 1).Ease("outquad"))
