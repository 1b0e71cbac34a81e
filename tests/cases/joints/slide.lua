-- A slide keeps to its axis and limits; a spring sags by m g / k, and swings in 2 pi sqrt(m / k) seconds.
--! ticks 301
Script("Post", function()
  Body { type = "static" }
  Socket("pin", "pin")
end)
Script("Weight", function()
  Hitbox.Box(1, 1)
  Body { mass = 2 }
  Socket("eye", "hole", { at = Vector2(0.3, 0) })
end)
local function weight(name, x, options)
  return Prefab.Instantiate("Post").At(Vector2(x, 0)).Into(Local.post),
    Prefab.Instantiate("Weight").Into(Var[name]),
    Var[name].Do(Socket.Snap("eye", Local.post, "pin"), Joint.Configurable("eye", Local.post, "pin", options))
end
local up = Vector2(0, 1)
On.Ready().Do(weight("ramp", 0, { axis = Vector2(3, 4), min = -5, max = 1 }))
On.Ready().Do(weight("damped", 10, { axis = up, stiffness = 98.1, damping = 20, rest = 1 }))
On.Ready().Do(weight("swinging", 20, { axis = up, stiffness = 2 * (2 * math.pi) ^ 2 }))
On.Ready().Do(weight("turning", 30, { min = 0, max = 0, turns = true }))
local function offset(name) return Math.Round(Joint.Offset(Var[name], "eye") * 100) end
On.After(0.5).Do(Debug.Log("bottom ", offset("swinging")))
On.After(4).Do(Debug.Log("top ", offset("swinging")))
On.After(5).Do(
  Debug.Log(offset("ramp"), " ", Math.Round(Socket.Position(Var.ramp, "eye").x), " ", Math.Round(Var.ramp.Rotation())),
  Debug.Log(offset("damped")),
  Debug.Log(offset("turning"), " ", Var.turning.Position().y.Below(-0.01)))
--> bottom -50
--> top 0
--> -500 -3 0
--> 80
--> 0 true
