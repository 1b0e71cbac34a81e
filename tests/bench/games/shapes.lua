-- Large games of many shapes, for load time: --set shape=NAME --set blocks=N. Each is made of n like parts, and counts
-- to n in GVar.sum within two ticks. Then it logs that and n; with no shape, it logs their names.
local shapes = {}
GVar.sum = 0

--- `size` is about how many blocks each part has.
local function shape(name, size, build) shapes[name] = { size = size, build = build } end

local function each(n, make)
  local all = {}
  for k = 1, n do all[k] = make(k) end
  return all
end

--- n scripts with one object each.
local function scripts(n, body)
  On.Ready().Do(each(n, function(k)
    Script("S" .. k, body, k)
    return Prefab.Instantiate("S" .. k)
  end))
end

-- One script.

shape("handler", 8, function(n)
  Var.x = 0
  On.Ready().Do(each(n, function(k) return { If(Var.x.Below(k)).Then(Var.x.Add(k % 7)), GVar.sum.Increment() } end))
end)

shape("handlers", 6, function(n)
  Var.x = 0
  for k = 1, n do On.After(0).Do(Var.x.Add(k), GVar.sum.Increment()) end
end)

shape("elseif", 6, function(n)
  Var.x = n
  local chain = If(Var.x.Is(0)).Then({})
  for k = 1, n do chain = chain.ElseIf(Var.x.Is(k)).Then(GVar.sum.Set(k)) end
  On.Ready().Do(chain)
end)

shape("variables", 8, function(n)
  for k = 1, n do Var["v" .. k], GVar["g" .. k] = 0, 1 end
  On.Ready().Do(each(n, function(k) return { Var["v" .. k].Add(GVar["g" .. k]), GVar.sum.Add(Var["v" .. k]) } end))
end)

shape("locals", 6, function(n)
  On.Ready().Do(each(n, function(k) return Local["v" .. k].Set(Time.Tick() + 1) end), Wait(0),
    each(n, function(k) return GVar.sum.Add(Local["v" .. k]) end))
end)

-- Each variable's type comes from one that is written later.
shape("inference", 3, function(n)
  On.Update().Do(each(n, function(k) return Var["v" .. k].Set(Var["v" .. k + 1]) end))
  On.Ready().Do(Var["v" .. n + 1].Set(Vector2(n, 0)))
  On.LateUpdate().Do(GVar.sum.Set(Var["v" .. n].x + Var.v1.y))
end)

-- The same, with a choice at each link.
shape("choices", 6, function(n)
  On.Update().Do(each(n, function(k)
    return Var["v" .. k].Set(IfElse(Time.IsPaused(), Vector2.zero, Var["v" .. k + 1]))
  end))
  On.Ready().Do(Var["v" .. n + 1].Set(Vector2(n, 0)))
  On.LateUpdate().Do(GVar.sum.Set(Var["v" .. n].x + Var.v1.y))
end)

-- The same for the objects that a variable may hold, along a chain that runs through many handlers in no order.
shape("references", 5, function(n)
  local function link(k) return GVar["g" .. k] end
  for k = 1, n + 1 do GVar["g" .. k] = Object.None end
  for k = 1, n do On.Update().Do(link(k * 7919 % n + 1).Set(link(k * 7919 % n + 2))) end
  Var.n = n
  On.Ready().Do(link(n + 1).Set(Object.Self()))
  On.LateUpdate().Do(GVar.sum.Set(Math.Max(link(n).Var.n, link(1).Var.n)))
end)

shape("waits", 3, function(n)
  On.Ready().Do(each(n, function() return GVar.sum.Increment() end), each(n, function(k) return Wait(k) end))
end)

shape("waiters", 5, function(n)
  for k = 1, n do On.Ready().Do(GVar.sum.Increment(), Wait(k)) end
end)

shape("messages", 8, function(n)
  On.Ready().Do(each(n, function(k)
    On.Message("m" .. k).Do(GVar.sum.Add(Message.Arg.amount))
    return Message.Send(Object.Self(), "m" .. k, { amount = 1 })
  end))
end)

shape("machine", 12, function(n)
  local machine = StateMachine("M")
  Var.x = 0
  for k = 1, n do
    machine.State("s" .. k).Enter(GVar.sum.Set(n)).Update(Var.x.Add(k))
      .To("s" .. k % n + 1).When(Var.x.Above(k)).To("s" .. k * 31 % n + 1).After(k)
  end
end)

shape("switches", 10, function(n)
  local machine = StateMachine("M")
  for k = 1, n do
    machine.State("s" .. k).Enter(GVar.sum.Increment()).Exit(GVar.sum.Add(0))
    if k > 1 then On.After(0).Do(machine.Switch("s" .. k)) end
  end
end)

shape("machines", 10, function(n)
  for k = 1, n do
    local machine = StateMachine("M" .. k)
    machine.State("a").Enter(GVar.sum.Increment()).To("b").After(k)
    machine.State("b").To("a").After(k)
  end
end)

shape("priorities", 8, function(n)
  local machine = PriorityMachine("M")
  for k = n, 1, -1 do machine.State("s" .. k, k * 8 // n).Enter(GVar.sum.Increment()).Update(Wait(k)) end
  On.Ready().Do(each(n, function(k) return machine.Push("s" .. k) end))
end)

-- A script has at most 4,096 actions.
shape("actions", 25, function(n)
  Var.x = 0
  for k = 1, n do
    Action("a" .. k).Duration(k).Requires(Var.x.AtLeast(0)).Start(GVar.sum.Increment()).Update(Var.x.Add(k))
      .End(Var.x.Add(1))
    if k > 1 then Action.Rule("a" .. k).Blocks("a" .. k - 1).Cancels("a" .. k // 2) end
    On.After(0).Do(Action.Activate("a" .. k))
  end
end)

-- A tree has at most 10,000 nodes.
shape("tree", 25, function(n)
  Var.x = 0
  BehaviorTree("T").Root(Tree.Parallel(each(n, function(k)
    return Tree.Guard(And(Var.x.Above(-k), Var.x.Below(k * n)),
      Tree.Task(GVar.sum.Increment(), Var.x.Add(Math.Min(Time.Delta() * k, 1)), Wait(k)).Aborted(Var.x.Set(k)))
  end)))
end)

-- Many scripts.

shape("scripts", 10, function(n)
  scripts(n, function(k)
    Var.x = 0
    On.Ready().Do(GVar.sum.Increment())
    On.Update().Do(Var.x.Add(k))
  end)
end)

shape("tags", 10, function(n)
  scripts(n, function(k)
    Tag("All", "T" .. k % 10)
    On.Ready().Do(If(Object.Self().IsKind("All")).Then(GVar.sum.Increment()))
  end)
end)

-- Each reads a variable that only its neighbour has.
shape("neighbours", 9, function(n)
  scripts(n, function(k)
    Var["v" .. k] = 1
    On.After(0).Do(GVar.sum.Add(Object.First("S" .. k % n + 1).Var["v" .. k % n + 1]))
  end)
end)

-- Each reads a variable that all have, of an object that may be any of them.
shape("kin", 12, function(n)
  GVar.last = Object.None
  scripts(n, function()
    Var.hp = 1
    On.Ready().Do(GVar.last.Set(Object.Self()), GVar.sum.Add(GVar.last.Var.hp))
  end)
end)

-- Each is spawned with a variable that all have, and may change any other.
shape("settings", 14, function(n)
  GVar.victim = Object.None
  On.Ready().Do(each(n, function(k)
    Script("S" .. k, function()
      Var.hp = 0
      On.Ready().Do(GVar.sum.Add(Var.hp))
      On.After(1).Do(GVar.victim.Var.hp.Subtract(1))
    end)
    return Prefab.Instantiate("S" .. k * 7919 % n + 1).With { hp = 1 }.Into(GVar.victim)
  end))
end)

shape("actors", 16, function(n)
  scripts(n, function(k)
    Action("Count").Start(GVar.sum.Increment())
    Var.x = 0
    When.Changed(Var.x).Do(Var.x.Set(Random.Range(0, k)))
    On.After(0).Do(Object.First("S" .. k % n + 1).Do(Action.Activate("Count")))
  end)
end)

shape("children", 10, function(n)
  Script("Part", function() Var.x = 1 end)
  scripts(n, function(k)
    Child("c" .. k, "Part")
    On.After(0).Do(GVar.sum.Add(Object.Self().Child("c" .. k).Var.x))
  end)
end)

shape("mail", 12, function(n)
  scripts(n, function(k)
    On.Ready().Do(Message.Send(Object.Self(), "m" .. k))
    On.Message("m" .. k).Do(GVar.sum.Increment())
    On.Message("all").Do({})
  end)
  On.After(1).Do(Message.Broadcast("all"))
end)

shape("hitboxes", 12, function(n)
  scripts(n, function(k)
    Hitbox.Circle(0.4)
    On.Ready().Do(Transform.SetPosition(Vector2(k, 0)), GVar.sum.Increment())
    On.TriggerEnter().With("S" .. k % n + 1).Do(Object.Destroy())
  end)
end)

shape("drawings", 10, function(n)
  scripts(n, function(k)
    Var.size = k
    Draw.Circle { radius = Var.size }
    Draw.Box { size = k, color = "red" }
    On.Ready().Do(GVar.sum.Increment())
  end)
end)

shape("calls", 6, function(n)
  scripts(n, function()
    Var.x = 1
    On.Ready().Do(Call(function(self) World.GVar.sum = World.GVar.sum + self.Var.x end))
  end)
end)

local chosen = shapes[Game.Arg.shape]
if chosen then
  local n = (Game.Arg.blocks or 1000) // chosen.size
  chosen.build(n)
  When.Quit().Do(Debug.Log(GVar.sum), Debug.Log(n))
else
  for name in pairs(shapes) do print(name) end
end
