-- Objects that wait, each until a time of its own. Ten wake each second, and the checksum counts them.
local count = Game.Arg.count or 100000

local ways = {
  ready = function(wake) On.Ready().Do(Wait(Var.nap), wake) end,
  update = function(wake) On.Update().Do(Wait(Var.nap), wake) end,
  after = function(wake) On.After(Var.nap).Do(wake) end,
  every = function(wake) On.Every(Var.nap).Do(wake) end,
}

Script("Sleeper", function()
  Capacity(count)
  Var.nap = 1
  Var.woke = 0
  ways[Game.Arg.way or "ready"](Var.woke.Set(1))
end)

On.Ready().Do(For(count).Do(Prefab.Instantiate("Sleeper").With { nap = (Loop.Index() * 7919 % count + 0.5) / 10 }))
When.Quit().Do(ForEach("Sleeper").Do(Var.sum.Add(Loop.Item().Var.woke)), Debug.Log(Var.sum))
