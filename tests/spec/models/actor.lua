-- What the models of machines, actions and trees share: an object with a log, runs that can wait, and one queue of
-- requests. Each piece of a random game is written twice: `text` in blocks, and `run(actor)` for the model.
local dice = require "support.dice"
local property = require "support.property"

local actors = {}

local TICKS, COUNT = 40, 10

--- Well short of the limit at which Ondo drops requests. A game that goes past it is thrown away.
local LONGEST_CHAIN = 20

local Actor = {}
Actor.__index = Actor

function Actor:say(...)
  local words = { self.who, self.tick, ... }
  for index, word in ipairs(words) do words[index] = tonumber(word) and property.shown(word) or tostring(word) end
  table.insert(self.log, table.concat(words, " "))
end

--- Does something that requests must not interrupt, and then acts on those that it made.
function Actor:undisturbed(work)
  if self.busy then return work() end
  self.busy = true
  work()
  for at, request in ipairs(self.queue) do
    if at > LONGEST_CHAIN then error(actors, 0) end
    request()
  end
  self.busy, self.queue = false, {}
end

function Actor:request(act)
  if self.busy then
    table.insert(self.queue, act)
  else
    self:undisturbed(act)
  end
end

function Actor:step(key, run)
  local ok, ticks = coroutine.resume(run, self)
  if not ok then error(ticks, 0) end
  self.waits[key] = coroutine.status(run) == "suspended" and { run = run, until_tick = self.tick + ticks } or nil
end

--- Runs a list of blocks, unless its last run is still waiting.
function Actor:start(list)
  if list and not self.waits[list] then self:step(list, coroutine.create(list.run)) end
end

--- Goes on with a list if its wait is over.
function Actor:resume(list)
  local wait = self.waits[list]
  if wait and wait.until_tick <= self.tick then self:undisturbed(function() self:step(list, wait.run) end) end
end

function Actor:cancel(list)
  if list then self.waits[list] = nil end
end

-- ---- Blocks ----

function actors.seconds(ticks) return ("%d / 60"):format(ticks) end

--- A condition that holds about this often, and differs between objects and ticks. With a `span` it keeps its value
--- for that many ticks.
function actors.coin(probability, span)
  local a, b, c, limit = math.random(96), math.random(96), math.random(96), math.ceil(probability * 97)
  span = span or 1
  local function run(actor)
    local t = actor.tick // span
    return (actor.who * a + t * b + t * t * actor.who * c) % 97 < limit
  end
  return { text = ("coin(%d, %d, %d, %d, %d)"):format(a, b, c, limit, span), run = run }
end

--- Logs a word, and then some values.
function actors.say(word, ...)
  local values, texts = { ... }, { ("%q"):format(word) }
  for index, value in ipairs(values) do texts[index + 1] = value.text end
  local function run(actor)
    local results = {}
    for index, value in ipairs(values) do results[index] = value.run(actor) end
    actor:say(word, table.unpack(results))
  end
  return { text = ("say(%s)"):format(table.concat(texts, ', " ", ')), run = run }
end

function actors.wait()
  local ticks = math.random(3)
  return { text = ("Wait(%s)"):format(actors.seconds(ticks)), run = function() coroutine.yield(ticks) end }
end

function actors.sometimes(probability, block)
  local coin = actors.coin(probability)
  local function run(actor)
    if coin.run(actor) then return block.run(actor) end
  end
  return { text = ("If(%s).Then(%s)"):format(coin.text, block.text), run = run }
end

function actors.list(blocks)
  local function run(actor)
    for _, block in ipairs(blocks) do block.run(actor) end
  end
  return { text = property.braced(blocks), run = run }
end

--- The blocks of a state or an action: they log their `word` and `shown`, and may make requests and wait.
function actors.hook(word, shown, request, may_wait)
  local blocks = { actors.say(word, table.unpack(shown)) }
  for _ = 1, dice.pick { 0, 0, 0, 1, 2, 3 } do
    blocks[#blocks + 1] = may_wait and dice.chance(0.4) and actors.wait() or actors.sometimes(0.15, request())
    blocks[#blocks + 1] = actors.say(word .. " goes on", table.unpack(shown))
  end
  return actors.list(blocks)
end

--- The blocks of a plain handler, whose requests act at once.
function actors.driver(shown, request)
  return actors.list(dice.several(2, 7, function()
    local blocks = actors.list { request(), actors.say("asked", table.unpack(shown)) }
    return actors.sometimes(dice.pick { 0.05, 0.1, 0.3 }, blocks)
  end))
end

-- ---- Games ----

local GAME = [[
local function coin(a, b, c, limit, span)
  local t = Time.Tick() // span
  return ((Var.who * a + t * b + t * t * Var.who * c) %% 97).Below(limit)
end
local function say(...) return Debug.Log(Var.who, " ", Time.Tick(), " ", ...) end
Script("Actor", function()
Var.who = 0
%s
end)
On.Ready().Do(For(%d).Do(Prefab.Instantiate("Actor").With { who = Loop.Index() }))
]]

--- The objects have nothing to do with each other, so only each one's own order matters.
local function by_object(lines)
  local sorted = {}
  for who = 1, COUNT do
    for _, line in ipairs(lines) do
      if tonumber(line:match("^%d+")) == who then sorted[#sorted + 1] = line end
    end
  end
  return sorted
end

--- A game for property.check. `model.begin(actor)` is its tick 0, and `model.tick(actor)` each later one.
function actors.game(lines, model)
  local log = {}
  local ok, problem = pcall(function()
    for who = 1, COUNT do
      local actor = setmetatable({ who = who, tick = 0, log = log, queue = {}, waits = {} }, Actor)
      model.begin(actor)
      for tick = 1, TICKS do
        actor.tick = tick
        model.tick(actor)
      end
    end
  end)
  if problem == actors then return nil end
  assert(ok, problem)
  return { source = GAME:format(table.concat(lines, "\n"), COUNT), ticks = TICKS, expected = log, arrange = by_object }
end

return actors
