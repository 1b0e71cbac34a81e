-- Random actions, with groups, rules, combos and buffers, and what they must do.
local actors = require "models.actor"
local dice = require "support.dice"

local actions = {}

-- An actor has, by action, whether it is `active` and when it last `started`; by action or combo, the last tick of
-- its `buffered` activation; and the `last_step` that the combo started, and when.

local function verdict(rules, active, incoming)
  for index = #rules, 1, -1 do
    local rule = rules[index]
    if rule.verb == "Blocks" and rule.subjects[active] and rule.objects[incoming] then return "Blocks" end
    if rule.verb == "Cancels" and rule.subjects[incoming] and rule.objects[active] then return "Cancels" end
  end
  return active == incoming and "Blocks" or nil
end

local function stop(actor, action, hook)
  if not actor.active[action] then return end
  actor.active[action] = nil
  actor:cancel(action.Start)
  actor:cancel(action.Update)
  actor:start(action[hook])
  actor:start(action.Finally)
end

local function cancel(actor, action)
  if actor.active[action] and action.is_step then actor.last_step = nil end
  stop(actor, action, "Canceled")
end

--- The action that stands in the way, if any. `replaced` is the step of a combo that this one follows.
local function blocker_of(actor, game, action, replaced)
  for _, other in ipairs(game.actions) do
    local counts = actor.active[other] and other ~= replaced
    if counts and verdict(game.rules, other, action) == "Blocks" then return other end
  end
  local cooling = action.cooldown and actor.started[action] and actor.tick - actor.started[action] < action.cooldown
  if cooling or action.requires and not action.requires.run(actor) then return action end
end

--- What activating an action or a combo would start, the step that this would replace, and what blocks it.
local function consider(actor, game, target)
  if not target.steps then return target, nil, blocker_of(actor, game, target) end
  local step, first, early = actor.last_step, target.steps[1], false
  if step then
    local window, age = step.window or target.window, actor.tick - actor.stepped_at
    if step.next and age >= window.from and age <= window.to then
      return step.next, step, blocker_of(actor, game, step.next, step)
    end
    early = step.next and age < window.from
  end
  for _, other in ipairs(game.actions) do
    if other.is_step and actor.active[other] then return nil, nil, other end
  end
  if early then return nil, nil, step end
  return first, nil, blocker_of(actor, game, first)
end

--- If it is refused, returns the blocker and the action that was tried.
local function attempt(actor, game, target)
  local action, replaced, blocker = consider(actor, game, target)
  if blocker then return blocker, action end
  for _, other in ipairs(game.actions) do
    if other == replaced or verdict(game.rules, other, action) == "Cancels" then cancel(actor, other) end
  end
  actor.active[action], actor.started[action] = true, actor.tick
  actor.buffered[action], actor.buffered[target] = nil, nil
  if target.steps then actor.last_step, actor.stepped_at = action, actor.tick end
  actor:start(action.Start)
end

local function activate(actor, game, target, buffer)
  local blocker, tried = attempt(actor, game, target)
  if not blocker then return end
  actor.blocker = blocker
  if buffer then actor.buffered[target] = math.max(actor.buffered[target] or 0, actor.tick + buffer) end
  if tried and tried ~= target then actor:start(tried.refused) end
  actor:start(target.refused)
end

local function tick(actor, game)
  for _, action in ipairs(game.actions) do
    actor:resume(action.Start)
    actor:resume(action.Update)
  end
  for _, action in ipairs(game.actions) do
    if actor.active[action] and action.duration and actor.tick - actor.started[action] >= action.duration then
      actor:undisturbed(function() stop(actor, action, "End") end)
    end
  end
  for _, target in ipairs(game.targets) do
    if (actor.buffered[target] or 0) >= actor.tick then
      actor:undisturbed(function() attempt(actor, game, target) end)
    end
  end
  for _, action in ipairs(game.actions) do
    if actor.active[action] then actor:undisturbed(function() actor:start(action.Update) end) end
  end
  game.driver.run(actor)
end

-- ---- Writing the game ----

local function quoted(items)
  local names = {}
  for index, item in ipairs(items) do names[index] = ("%q"):format(item.name) end
  return table.concat(names, ", ")
end

local function members_of(items, into)
  for _, item in ipairs(items) do
    if item.members then members_of(item.members, into) else into[item] = true end
  end
  return into
end

local function some_of(items, most) return table.move(dice.shuffled(items), 1, math.random(most), 1, {}) end

local function add_rules(game, lines)
  local named = table.move(game.actions, 1, #game.actions, 1, {})
  for index = 1, math.random(0, 3) do
    local group = { name = "G" .. index, members = some_of(named, 3) }
    named[#named + 1] = group
    -- Anywhere, since names resolve after everything has loaded.
    table.insert(lines, math.random(#lines + 1), ("Action.Group(%q, { %s })"):format(group.name, quoted(group.members)))
  end
  game.rules = dice.several(0, 9, function()
    local subject, verb, objects = dice.pick(named), dice.pick { "Blocks", "Cancels" }, some_of(named, 2)
    lines[#lines + 1] = ("Action.Rule(%q).%s(%s)"):format(subject.name, verb, quoted(objects))
    return { verb = verb, subjects = members_of({ subject }, {}), objects = members_of(objects, {}) }
  end)
end

local function random_window()
  local from = math.random(0, 3)
  local to = from + math.random(0, 6)
  return { from = from, to = to, text = (".Window(%s, %s)"):format(actors.seconds(from), actors.seconds(to)) }
end

local function random_combo(game)
  local combo = { name = "Combo", window = random_window() }
  combo.steps = table.move(dice.shuffled(game.actions), 1, math.random(2, 3), 1, {})
  for index, step in ipairs(combo.steps) do
    step.is_step, step.next = true, combo.steps[index + 1]
    step.window = step.next and dice.chance(0.3) and random_window() or nil
  end
  return combo
end

local function random_request(game)
  local roll, action = math.random(10), dice.pick(game.actions)
  local text, act
  if roll <= 2 then
    text, act = ("Action.Deactivate(%q)"):format(action.name), function(actor) stop(actor, action, "End") end
  elseif roll == 3 then
    text, act = ("Action.Cancel(%q)"):format(action.name), function(actor) cancel(actor, action) end
  else
    local target, buffer = game.combo and roll > 6 and game.combo or action, dice.chance(0.3) and math.random(5)
    text = ("Action.Activate(%q)"):format(target.name)
    if buffer then text = ("%s.Buffer(%s)"):format(text, actors.seconds(buffer)) end
    act = function(actor) activate(actor, game, target, buffer) end
  end
  return { text = text, run = function(actor) actor:request(function() act(actor) end) end }
end

local function declare(action, request)
  action.duration = dice.chance(0.7) and math.random(6) or nil
  action.cooldown = dice.chance(0.3) and math.random(8) or nil
  action.requires = dice.chance(0.3) and actors.coin(0.7) or nil
  local text = ("Action(%q)"):format(action.name) .. (action.window and action.window.text or "")
  if action.duration then text = ("%s.Duration(%s)"):format(text, actors.seconds(action.duration)) end
  if action.cooldown then text = ("%s.Cooldown(%s)"):format(text, actors.seconds(action.cooldown)) end
  if action.requires then text = ("%s.Requires(%s)"):format(text, action.requires.text) end
  for _, hook in ipairs { "Start", "Update", "End", "Canceled", "Finally" } do
    if dice.chance(hook == "Update" and 0.4 or 0.9) then
      action[hook] = actors.hook(hook .. " " .. action.name, {}, request, hook == "Start" or hook == "Update")
      text = ("%s.%s %s"):format(text, hook, action[hook].text)
    end
  end
  return text
end

local BLOCKER = { text = "Action.Blocker()", run = function(actor) return actor.blocker.name end }

function actions.game()
  local game, lines, shown = {}, {}, {}
  game.actions = dice.several(2, 6, function(index) return { name = "A" .. index } end)
  game.combo = dice.chance(0.6) and random_combo(game) or nil
  game.targets = table.move(game.actions, 1, #game.actions, 1, {})
  game.targets[#game.targets + 1] = game.combo
  local function request() return random_request(game) end

  for index, action in ipairs(game.actions) do
    lines[index] = declare(action, request)
    local function is_active(actor) return actor.active[action] or false end
    shown[index] = { text = ("Action.IsActive(%q)"):format(action.name), run = is_active }
  end
  if game.combo then
    lines[#lines + 1] = ('Action.Combo("Combo", { %s })%s'):format(quoted(game.combo.steps), game.combo.window.text)
  end
  add_rules(game, lines)
  for _, target in ipairs(game.targets) do
    target.refused = actors.hook("refused " .. target.name, { BLOCKER }, request, false)
    lines[#lines + 1] = ("On.ActionRefused(%q).Do %s"):format(target.name, target.refused.text)
    local function can_activate(actor) return not select(3, consider(actor, game, target)) end
    shown[#shown + 1] = { text = ("Action.CanActivate(%q)"):format(target.name), run = can_activate }
  end
  game.driver = actors.driver(shown, request)
  lines[#lines + 1] = "On.LateUpdate().Do " .. game.driver.text

  return actors.game(lines, {
    begin = function(actor) actor.active, actor.started, actor.buffered = {}, {}, {} end,
    tick = function(actor) tick(actor, game) end,
  })
end

return actions
