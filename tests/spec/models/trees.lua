-- Random behaviour trees, and what they must do. A node has `text`, `turn(actor, memory)`, which gives its result, and
-- `children`. An actor's `running` holds the memory of each node that is under way.
local actors = require "models.actor"
local dice = require "support.dice"

local trees = {}

local RUNNING, SUCCESS, FAILURE = "running", "success", "failure"

local function turn(actor, node)
  local memory = actor.running[node] or {}
  local result = node.turn(actor, memory)
  actor.running[node] = result == RUNNING and memory or nil
  return result
end

local function abort(actor, node)
  if not actor.running[node] then return end
  actor.running[node] = nil
  if node.aborted then node.aborted.run(actor) end
  for _, child in ipairs(node.children or {}) do abort(actor, child) end
end

local function compose(name, arguments, children, node_turn)
  local texts = { arguments }
  for _, child in ipairs(children) do texts[#texts + 1] = "\n  " .. child.text:gsub("\n", "\n  ") end
  return { text = ("Tree.%s(%s)"):format(name, table.concat(texts, ",")), children = children, turn = node_turn }
end

local random_node

local function several_nodes(tree, depth)
  return dice.several(1, 4, function() return random_node(tree, depth) end)
end

local function task(tree)
  tree.task_count = tree.task_count + 1
  local name, fails = "T" .. tree.task_count, actors.coin(dice.pick { 0, 0.3, 0.6 })
  local blocks = { actors.say("start " .. name) }
  for _ = 1, math.random(0, 2) do blocks[#blocks + 1] = actors.sometimes(0.8, actors.wait()) end
  blocks[#blocks + 1] = actors.say("finish " .. name)
  local body, aborted = actors.list(blocks), actors.say("abort " .. name)

  local function task_turn(actor, memory)
    if memory.run and actor.tick < memory.until_tick then return RUNNING end
    memory.run = memory.run or coroutine.wrap(body.run)
    local ticks = memory.run(actor)
    if not ticks then return fails.run(actor) and FAILURE or SUCCESS end
    memory.until_tick = actor.tick + ticks
    return RUNNING
  end
  local text = ("Tree.Task(%s, If(%s).Then(Tree.Fail())).Aborted(%s)"):format(body.text, fails.text, aborted.text)
  return { text = text, turn = task_turn, aborted = aborted }
end

local function check()
  local test = actors.coin(0.6)
  return compose("Check", test.text, {}, function(actor) return test.run(actor) and SUCCESS or FAILURE end)
end

--- What leaves can drive: actions that last a few ticks, the states of a machine, and those of a priority machine,
--- which are held until a handler pops them. An actor's `over_at` has the tick at which each one that it holds ends.
local DRIVEN = [[
local ai, mode = StateMachine("AI"), PriorityMachine("Mode")
ai.State("Idle")
for n = 1, 2 do
  Action("A" .. n).Duration(2 * n / 60).Start(say("begin A" .. n)).Canceled(say("cancel A" .. n))
  ai.State("S" .. n).Enter(say("begin S" .. n))
  mode.State("P" .. n, n)
end
On.LateUpdate().Do(If((Time.Tick() % 4).Is(0)).Then(ai.Switch("Idle"), mode.Pop("P1"), mode.Pop("P2")))
On.LateUpdate().Do(If((Time.Tick() % 4).Is(2)).Then(say("mode ", mode.Current(), ".")))]]

local function holds(actor, name) return (actor.over_at[name] or 0) > actor.tick end
local function next_reset(actor) return (actor.tick + 3) // 4 * 4 + 1 end

local function show_mode(actor)
  if actor.tick % 4 ~= 2 then return end
  actor:say("mode " .. (holds(actor, "P2") and "P2" or holds(actor, "P1") and "P1" or "") .. ".")
end

--- `begin` returns false if it is refused, and `stop` is what an abort does.
local function driver(text, name, begin, stop)
  local function driver_turn(actor, memory)
    if not memory.begun and begin(actor) == false then return FAILURE end
    memory.begun = true
    return holds(actor, name) and RUNNING or SUCCESS
  end
  return { text = text:format(name), turn = driver_turn, aborted = stop and { run = stop } }
end

local function action_leaf()
  local n = math.random(2)
  local name = "A" .. n
  return driver("Tree.Action(%q)", name, function(actor)
    if holds(actor, name) then return false end
    actor:say("begin " .. name)
    actor.over_at[name] = actor.tick + 2 * n
  end, function(actor)
    if holds(actor, name) then actor:say("cancel " .. name) end
    actor.over_at[name] = nil
  end)
end

local function state_leaf()
  local name = dice.pick { "S1", "S2" }
  return driver("Tree.State(ai, %q)", name, function(actor)
    actor:say("begin " .. name)
    actor.over_at.S1, actor.over_at.S2 = nil, nil
    actor.over_at[name] = next_reset(actor)
  end)
end

local function pushed_state_leaf()
  local name = dice.pick { "P1", "P2" }
  local function push(actor) actor.over_at[name] = next_reset(actor) end
  return driver("Tree.State(mode, %q)", name, push, function(actor) actor.over_at[name] = nil end)
end

local function guard(tree, depth)
  local test, child = actors.coin(0.6, math.random(4)), random_node(tree, depth)
  local node = compose("Guard", test.text, { child }, function(actor)
    if test.run(actor) then return turn(actor, child) end
    abort(actor, child)
    return FAILURE
  end)
  node.test = test
  return node
end

local function sequence(tree, depth)
  local children = several_nodes(tree, depth)
  return compose("Sequence", nil, children, function(actor, memory)
    for at = memory.at or 1, #children do
      local result = turn(actor, children[at])
      memory.at = at
      if result ~= SUCCESS then return result end
    end
    return SUCCESS
  end)
end

--- A selector's memory holds, for each guard that it has passed, whether that was false.
local function go_back_to_a_guard(actor, children, memory)
  for at = 1, (memory.at or 1) - 1 do
    local is_true = children[at].test and children[at].test.run(actor)
    if is_true and memory[at] then
      abort(actor, children[memory.at])
      memory.at = at
      return
    end
    memory[at] = is_true == false
  end
end

local function selector(tree, depth)
  local children = dice.several(1, 4, function() return (dice.chance(0.5) and guard or random_node)(tree, depth) end)
  return compose("Selector", nil, children, function(actor, memory)
    go_back_to_a_guard(actor, children, memory)
    for at = memory.at or 1, #children do
      memory.at, memory[at] = at, children[at].test and not children[at].test.run(actor)
      local result = turn(actor, children[at])
      if result ~= FAILURE then return result end
    end
    return FAILURE
  end)
end

local function parallel(tree, depth)
  local children = several_nodes(tree, depth)
  return compose("Parallel", nil, children, function(actor, succeeded)
    local result = SUCCESS
    for _, child in ipairs(children) do
      local own = succeeded[child] and SUCCESS or turn(actor, child)
      if own == FAILURE then
        for _, other in ipairs(children) do abort(actor, other) end
        return FAILURE
      end
      succeeded[child] = own == SUCCESS
      if own == RUNNING then result = RUNNING end
    end
    return result
  end)
end

local function branch(tree, depth)
  local span, children = math.random(2, 5), several_nodes(tree, depth)
  local otherwise = #children > 1 and dice.chance(0.5) and children[#children]
  local text = ("Tree.Branch((Time.Tick() // %d + Var.who) %% 4 + 1)"):format(span)
  for index, child in ipairs(children) do
    local head = child == otherwise and ".Else(" or (".Case(%d, "):format(index)
    text = ("%s%s\n  %s)"):format(text, head, child.text:gsub("\n", "\n  "))
  end
  local function branch_turn(actor, memory)
    local value = (actor.tick // span + actor.who) % 4 + 1
    local path = children[value] or otherwise
    if memory.path and memory.value ~= value then abort(actor, memory.path) end
    memory.path, memory.value = path, value
    return path and turn(actor, path) or FAILURE
  end
  return { text = text, children = children, turn = branch_turn }
end

local function decorator(name, results)
  return function(tree, depth)
    local child = random_node(tree, depth)
    return compose(name, nil, { child }, function(actor) return results[turn(actor, child)] or RUNNING end)
  end
end

local function cooldown(tree, depth)
  local ticks, child = math.random(5), random_node(tree, depth)
  return compose("Cooldown", actors.seconds(ticks), { child }, function(actor)
    if actor.tick < (actor.ready_at[child] or 0) then return FAILURE end
    local result = turn(actor, child)
    if result ~= RUNNING then actor.ready_at[child] = actor.tick + ticks end
    return result
  end)
end

local function timeout(tree, depth)
  local ticks, child = math.random(5), random_node(tree, depth)
  return compose("Timeout", actors.seconds(ticks), { child }, function(actor, memory)
    memory.deadline = memory.deadline or actor.tick + ticks
    if actor.tick < memory.deadline then return turn(actor, child) end
    abort(actor, child)
    return FAILURE
  end)
end

local BRANCHES = {
  { sequence, weight = 3 },
  { selector, weight = 4 },
  { parallel, weight = 2 },
  { guard },
  { branch, weight = 1.5 },
  { cooldown },
  { timeout, weight = 1.5 },
  { decorator("Invert", { [SUCCESS] = FAILURE, [FAILURE] = SUCCESS }) },
  { decorator("Repeat", { [FAILURE] = FAILURE }) },
}

local LEAVES = { { task, weight = 12 }, { check, weight = 2 }, { action_leaf }, { state_leaf }, { pushed_state_leaf } }

function random_node(tree, depth)
  if depth <= 0 or tree.task_count > 20 or dice.chance(0.2) then return dice.weighted(LEAVES)[1](tree) end
  return dice.weighted(BRANCHES)[1](tree, depth - 1)
end

--- Without the model: a task starts only when it is not running, and finishes or is aborted only when it is.
local function unpaired(lines)
  local running = {}
  for _, line in ipairs(lines) do
    local who, verb, name = line:match("^(%d+) %d+ (%a+) (T%d+)$")
    if who then
      if (verb == "start") == (running[who .. name] or false) then return "out of turn: " .. line end
      running[who .. name] = verb == "start"
    end
  end
end

function trees.game()
  local root = random_node({ task_count = 0 }, math.random(2, 4))
  local game = actors.game({ DRIVEN, ('BehaviorTree("Mind").Root(%s)'):format(root.text) }, {
    begin = function(actor) actor.running, actor.ready_at, actor.over_at = {}, {}, {} end,
    tick = function(actor)
      turn(actor, root)
      show_mode(actor)
    end,
  })
  game.inspect = unpaired
  return game
end

return trees
