-- One game, written in blocks and in plain Lua, over crowds whose sizes lie around a batch's limits.
local harness = require "support.harness"

local TICKS = 7

local GAME = [[
local count, gap = Game.Arg.count, Game.Arg.gap
local id, tick = Object.Self().Id(), Time.Tick()
local function stir(variable, by) return variable.Set((variable * 31 + by) % 65521) end
local function one_in(many, number) return (number % many).Is(0) end
GVar.turn, GVar.ledger, GVar.sum, GVar.resting = 0, 0, 0, List("object", 100)

Script("Cell", function()
  Var.a, Var.b = 1, 2
  local a, b = Var.a, Var.b
  local work = {
    Local.x.Set(a + id),
    -- The same few go through several blocks.
    If(one_in(11, id + tick)).Then(
      stir(b, a), If(a.AtLeast(0)).Then(stir(a, Local.x), If(b.AtLeast(0)).Then(stir(b, a + Local.x)))),
    -- All go the same way, with a value that is the same for all.
    If(GVar.turn.Below(3)).Then(stir(a, GVar.turn * 7)).Else(stir(b, a)),
    -- Most compute in place, beside the others.
    If(Not(one_in(7, a + id))).Then(stir(a, Local.x)),
    -- Some leave the batch, and take their Local along.
    If(one_in(53, a)).Then(stir(GVar.ledger, Local.x), stir(b, GVar.ledger)),
    For(id % 3).Do(stir(a, Loop.Index())),
    If(one_in(97, a + b)).Then(Debug.Log(id)),
  }
  On.Ready().Do(Wait((id % gap + 1) / 60), Forever().Do(work, Wait(gap / 60)))
  On.Update().Do(work, If(And(tick.Is(2), one_in(5, id), id.Below(500))).Then(
    GVar.resting.Append(Object.Self()), Object.Disable()))
  On.LateUpdate().Do(stir(GVar.sum, a * 2 + b))
end)

On.Ready().Do(For(count).Do(Prefab.Instantiate("Cell")))
-- What is requested here lies just past the crowd during its pass.
On.Update().Do(GVar.turn.Increment(), If(tick.Is(6)).Then(For(3).Do(Prefab.Instantiate("Cell"))))
On.LateUpdate().Do(
  Debug.Log("sum ", GVar.sum), If(tick.Is(5)).Then(ForEach(GVar.resting).Do(Object.Enable(Loop.Item()))))
]]

local function stir(value, by) return (value * 31 + by) % 65521 end

local function work(world, cell)
  local id, a, b = cell.id, cell.a, cell.b
  local x = a + id
  if (id + world.tick) % 11 == 0 then
    b = stir(b, a)
    a = stir(a, x)
    b = stir(b, a + x)
  end
  if world.turn < 3 then a = stir(a, world.turn * 7) else b = stir(b, a) end
  if (a + id) % 7 ~= 0 then a = stir(a, x) end
  if a % 53 == 0 then
    world.ledger = stir(world.ledger, x)
    b = stir(b, world.ledger)
  end
  for index = 1, id % 3 do a = stir(a, index) end
  if (a + b) % 97 == 0 then table.insert(world.log, tostring(id)) end
  cell.a, cell.b = a, b
end

local function predict(count, gap)
  local world, cells = { tick = 0, turn = 0, ledger = 0, sum = 0, log = {} }, {}
  local function spawn(many)
    for _ = 1, many do
      local id = #cells + 2 -- Main has the first
      cells[#cells + 1] = { id = id, a = 1, b = 2, wake = world.tick + id % gap + 1 }
    end
  end
  local function pass(turn)
    for _, cell in ipairs(cells) do
      if not cell.rests then turn(cell) end
    end
  end

  spawn(count)
  for tick = 1, TICKS do
    world.tick = tick
    pass(function(cell)
      if cell.wake > tick then return end
      work(world, cell)
      cell.wake = tick + gap
    end)
    world.turn = world.turn + 1
    pass(function(cell)
      work(world, cell)
      cell.rests = tick == 2 and cell.id % 5 == 0 and cell.id < 500
    end)
    if tick == 6 then spawn(3) end
    table.insert(world.log, "sum " .. world.sum)
    for _, cell in ipairs(tick == 5 and cells or {}) do cell.rests = false end
    pass(function(cell) world.sum = stir(world.sum, cell.a * 2 + cell.b) end)
  end
  return world.log
end

--- One object in `gap` wakes on each tick. At one in three, some chunks are dense and some are listed. In the last
--- crowd those that wake lie farther apart than one list can reach.
local CROWDS = {
  { count = 7, gap = 1 }, { count = 8, gap = 1 }, { count = 9, gap = 2 },
  { count = 63, gap = 4 }, { count = 64, gap = 1 }, { count = 65, gap = 5 },
  { count = 511, gap = 2 }, { count = 512, gap = 7 }, { count = 513, gap = 1 },
  { count = 1600, gap = 3 }, { count = 2600, gap = 4 }, { count = 67000, gap = 150 },
}

describe("a crowd", function()
  for _, crowd in ipairs(CROWDS) do
    it(("of %d does what plain Lua does"):format(crowd.count), function()
      local folder <close> = harness.folder { ["main.lua"] = GAME }
      local expected = predict(crowd.count, crowd.gap)
      for _, way in ipairs { {}, { "--portable" }, { "--no-batch" } } do
        local result = folder:ondo("run", ".", "--headless", "--ticks", TICKS, "--set", "count=" .. crowd.count,
          "--set", "gap=" .. crowd.gap, table.unpack(way))
        assert.equal("", result.err)
        assert.same(expected, harness.lines(result.out), way[1])
      end
    end)
  end
end)
