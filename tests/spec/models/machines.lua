-- Random nested state machines and priority machines, and what they must do.
local actors = require "models.actor"
local dice = require "support.dice"

local machines = {}

local DEFAULT_SPEED = 5

-- An actor has `path`, its active states from the outermost in, and by state when it `entered` and with what `speed`.

local function current(actor) return actor.path[#actor.path] end

local CURRENT = { text = "ai.Current()", run = function(actor) return current(actor) and current(actor).name or "" end }

local function is_active(actor, state) return actor.path[state.depth] == state end

local function add_hooks(state, request)
  local shown = {
    { text = "Math.Round(State.Time() * 60)", run = function(actor) return actor.tick - actor.entered[state] end },
    { text = "State.Arg.speed", run = function(actor) return actor.speed[state] end },
  }
  local text = (".Args { speed = %d }"):format(DEFAULT_SPEED)
  for _, hook in ipairs { "Enter", "Update", "PhysicsUpdate", "Exit" } do
    if dice.chance(hook == "PhysicsUpdate" and 0.3 or 0.85) then
      state[hook] = actors.hook(hook .. " " .. state.name, shown, request, hook ~= "Exit")
      text = ("%s.%s %s"):format(text, hook, state[hook].text)
    end
  end
  return text
end

local function enter(actor, state, speed)
  actor.path[state.depth], actor.entered[state], actor.speed[state] = state, actor.tick, speed or DEFAULT_SPEED
  actor:start(state.Enter)
end

local function exit_down_to(actor, depth)
  while #actor.path > depth do
    local state = current(actor)
    actor:cancel(state.Enter)
    actor:cancel(state.Update)
    actor:cancel(state.PhysicsUpdate)
    actor:start(state.Exit)
    actor.path[#actor.path] = nil
  end
end

local function announce(actor, machine)
  actor.changes = actor.changes + 1
  actor:start(machine.changed)
end

--- Returns false if that changed the state.
local function update(actor, hook)
  local changes = actor.changes
  for _, state in ipairs(actor.path) do
    actor:undisturbed(function() actor:start(state[hook]) end)
    if actor.changes ~= changes then return false end
  end
  return true
end

--- Adds the handlers around a machine. `turn` is what follows the states' Update, and `begin` its tick 0.
local function finish(machine, lines, request, begin, turn)
  local early, late = actors.driver({ CURRENT }, request), actors.driver({ CURRENT }, request)
  machine.changed = actors.hook("changed", { CURRENT }, request, false)
  lines[#lines + 1] = "On.Update().Do " .. early.text
  lines[#lines + 1] = "On.LateUpdate().Do " .. late.text
  lines[#lines + 1] = "On.StateChanged(ai).Do " .. machine.changed.text
  return actors.game(lines, {
    begin = function(actor)
      actor.path, actor.entered, actor.speed, actor.held, actor.changes = {}, {}, {}, {}, 0
      begin(actor)
    end,
    tick = function(actor)
      for _, state in ipairs(machine.states) do
        for _, hook in ipairs { "Enter", "Update", "PhysicsUpdate" } do actor:resume(state[hook]) end
      end
      if update(actor, "Update") then turn(actor) end
      early.run(actor)
      update(actor, "PhysicsUpdate")
      late.run(actor)
    end,
  })
end

local function arguments()
  local speed = dice.chance(0.5) and math.random(10, 99) or nil
  return speed, speed and (", { speed = %d }"):format(speed) or ""
end

-- ---- Nested machines ----

local function switch(actor, machine, target, speed)
  local route, shared = {}, target.parent
  while shared and not is_active(actor, shared) do
    table.insert(route, 1, shared)
    shared = shared.parent
  end
  exit_down_to(actor, shared and shared.depth or 0)
  for _, state in ipairs(route) do enter(actor, state) end
  enter(actor, target, speed)
  while current(actor).first_child do enter(actor, current(actor).first_child) end
  announce(actor, machine)
end

local function random_transitions(machine, state, most)
  local text = ""
  local transitions = dice.several(0, most, function()
    local target, test = dice.pick(machine.states), actors.coin(0.1)
    if state and dice.chance(0.3) then
      local ticks = math.random(0, 5)
      text = ("%s.To(%q).After(%s)"):format(text, target.name, actors.seconds(ticks))
      return { target = target, holds = function(actor) return actor.tick - actor.entered[state] >= ticks end }
    end
    text = ("%s.To(%q).When(%s)"):format(text, target.name, test.text)
    return { target = target, holds = test.run }
  end)
  return transitions, text
end

local function first_transition(actor, machine)
  for _, transition in ipairs(machine.any) do
    if not is_active(actor, transition.target) and transition.holds(actor) then return transition end
  end
  for _, state in ipairs(actor.path) do
    for _, transition in ipairs(state.transitions) do
      if transition.holds(actor) then return transition end
    end
  end
end

function machines.nested()
  local machine, lines = { states = {} }, { 'local ai = StateMachine("AI")' }
  for index = 1, math.random(1, 8) do
    local parent = index > 1 and dice.chance(0.55) and dice.pick(machine.states) or nil
    machine.states[index] = { name = "S" .. index, parent = parent, depth = parent and parent.depth + 1 or 1 }
    if parent and not parent.first_child then parent.first_child = machine.states[index] end
  end

  local function request()
    local target, speed, text = dice.pick(machine.states), arguments()
    local function run(actor) actor:request(function() switch(actor, machine, target, speed) end) end
    return { text = ("ai.Switch(%q%s)"):format(target.name, text), run = run }
  end

  local text
  for _, state in ipairs(machine.states) do
    state.transitions, text = random_transitions(machine, state, 2)
    local nesting = state.parent and (".In(%q)"):format(state.parent.name) or ""
    lines[#lines + 1] = ("ai.State(%q)%s%s%s"):format(state.name, nesting, add_hooks(state, request), text)
  end
  machine.any, text = random_transitions(machine, nil, 2)
  if machine.any[1] then lines[#lines + 1] = "ai.Any()" .. text end
  local initial = dice.chance(0.3) and dice.pick(machine.states)
  if initial then lines[#lines + 1] = ("ai.Initial(%q)"):format(initial.name) end

  local function go(actor, target) actor:undisturbed(function() switch(actor, machine, target) end) end
  return finish(machine, lines, request, function(actor) go(actor, initial or machine.states[1]) end, function(actor)
    local transition = first_transition(actor, machine)
    if transition then go(actor, transition.target) end
  end)
end

-- ---- Priority machines. An actor's `held` has a state and its speed for each priority. ----

local HIGHEST = 4

local function become_highest(actor, machine)
  exit_down_to(actor, 0)
  for priority = HIGHEST, 1, -1 do
    local holder = actor.held[priority]
    if holder then
      enter(actor, holder.state, holder.speed)
      break
    end
  end
  announce(actor, machine)
end

local function push(actor, machine, state, speed)
  actor.held[state.priority] = { state = state, speed = speed }
  if not current(actor) or state.priority >= current(actor).priority then become_highest(actor, machine) end
end

local function pop(actor, machine, state)
  if not actor.held[state.priority] or actor.held[state.priority].state ~= state then return end
  actor.held[state.priority] = nil
  if current(actor) == state then become_highest(actor, machine) end
end

function machines.priority()
  local machine, lines = {}, { 'local ai = PriorityMachine("AI")' }
  machine.states = dice.several(1, 6, function(index)
    return { name = "S" .. index, depth = 1, priority = math.random(HIGHEST) }
  end)

  local function request()
    local state, pushes, speed, text = dice.pick(machine.states), dice.chance(0.45), arguments()
    local function run(actor) actor:request(function() (pushes and push or pop)(actor, machine, state, speed) end) end
    return { text = (pushes and "ai.Push(%q%s)" or "ai.Pop(%q)"):format(state.name, text), run = run }
  end

  for _, state in ipairs(machine.states) do
    lines[#lines + 1] = ("ai.State(%q, %d)%s"):format(state.name, state.priority * 10, add_hooks(state, request))
  end
  local function nothing() end
  return finish(machine, lines, request, nothing, nothing)
end

return machines
