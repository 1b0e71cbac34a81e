-- A module of guard.lua: blocks for its states, which one object in 1,000 reaches on each tick.
Var.turn = 0
Var.visits = 0
GVar.tickets = 0
Var.ticket = 0
On.Ready().Do(Var.turn.Set(Object.Self().Id() % 1000))

local ways = {
  -- The condition, around something that batches.
  own = function() return Var.visits.Increment() end,
  global = function() return { Var.visits.Increment(), Var.ticket.Set(GVar.tickets), GVar.tickets.Increment() } end,
  empty = function() return { Var.visits.Increment(), Call(function() end) } end,
  call = function() return Call(function(self) self.Var.visits = self.Var.visits + 1 end) end,
}
return If(Var.turn.Is(Time.Tick() % 1000)).Then(ways[Game.Arg.rare]())
