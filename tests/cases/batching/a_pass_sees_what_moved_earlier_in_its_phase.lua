-- A pass may use the phase's copy of the positions as its own, but only while nothing has moved since that was made.
local step = Transform.MoveBy(Vector2(10, 0))

--- Each object of the script moves, and the last reports where the first seemed to be.
local function watch(event, name)
  event.Do(
    Var.near.Set(Object.Nearest(name)), Transform.MoveBy(Vector2(1, 0)),
    If(Var.isLast).Then(Debug.Log(name, " ", Var.first.Position())))
end

local function crowd(name, body)
  Script(name, function()
    Var.isLast, Var.near, Var.first = false, Object.None, Object.None
    body()
  end)
  On.Ready().Do(
    Prefab.Instantiate(name).Into(GVar[name]),
    For(9).Do(Prefab.Instantiate(name).With { first = GVar[name], isLast = Loop.Index().Is(9) }))
end

-- A move from outside spoils the copy for the rest of its phase, so each such comes in a phase of its own.
crowd("Still", function() watch(On.Update(), "Still") end)
crowd("Walker", function()
  On.Update().Do(step)
  watch(On.Update(), "Walker")
end)
Script("Pusher", function() On.Update().Do(Object.First("Pushed").Do(step)) end)
On.Ready().Do(Prefab.Instantiate("Pusher"))
crowd("Pushed", function() watch(On.Update(), "Pushed") end)
crowd("Called", function()
  On.PhysicsUpdate().Do(If(Var.isLast).Then(Call(function(self) self.Var.first.Do(step) end)))
  watch(On.PhysicsUpdate(), "Called")
end)
crowd("Joined", function()
  -- The copy lacks an object that was requested after it was made.
  On.LateUpdate().Do(If(Var.isLast).Then(Prefab.Instantiate("Joined").At(Vector2(10, 0)).Into(Var.first)))
  watch(On.LateUpdate(), "Joined")
end)
--> Still (0, 0)
--> Walker (10, 0)
--> Pushed (10, 0)
--> Called (10, 0)
--> Joined (10, 0)
