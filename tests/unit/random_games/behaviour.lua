-- Random machines, actions and trees for one script. All scripts use the same names, so that requests can cross from
-- one to another; `ai` and `mode` are the script's own Lua locals.
local dice = require "support.dice"
local statements = require "random_games.statements"
local values = require "random_games.values"

local behaviour = {}

local STATES, ACTIONS = 4, 4

local function add(lines, format, ...) lines[#lines + 1] = format:format(...) end

local function state() return ('"S%d"'):format(math.random(STATES)) end
local function action() return ('"X%d"'):format(math.random(ACTIONS)) end
local function action_or_combo() return dice.chance(0.3) and '"Combo"' or action() end
local function any_actions() return dice.chance(0.25) and '"Group"' or action_or_combo() end
local function seconds() return dice.pick { "0", "0.02", "0.05", "(Var.number1 % 0.1)", "Random.Range(0, 0.1)" } end

local function state_and_arguments(scope)
  return state() .. (dice.chance(0.5) and (", { speed = %s }"):format(values.value(scope, "number", 1)) or "")
end

local REQUESTS = {
  { function(scope) return ("ai.Switch(%s)"):format(state_and_arguments(scope)) end, weight = 3 },
  { function(scope) return ("mode.Push(%s)"):format(state_and_arguments(scope)) end, weight = 2 },
  { function() return ("mode.Pop(%s)"):format(state()) end, weight = 2 },
  { function() return ("Action.Activate(%s)"):format(action_or_combo()) end, weight = 3 },
  { function() return ("Action.Activate(%s).Buffer(%s)"):format(action_or_combo(), seconds()) end, weight = 2 },
  { function() return ("Action.%s(%s)"):format(dice.pick { "Deactivate", "Cancel" }, any_actions()) end, weight = 2 },
}

--- Under a condition, so that most chains of requests end by themselves.
local function request(scope)
  local text = dice.weighted(REQUESTS)[1](scope)
  if dice.chance(scope.game.meddling) then text = ("%s.Do(%s)"):format(values.other(scope), text) end
  return ("If(Random.Chance(%s)).Then(%s)"):format(dice.pick { 0.03, 0.2, 0.5 }, text)
end

local function question(scope, type)
  if type == "text" then return scope.refusal and "Action.Blocker()" or dice.pick { "ai", "mode" } .. ".Current()" end
  if type == "number" and scope.in_state then return dice.pick { "State.Time()", "State.Arg.speed" } end
  if type ~= "bool" then return nil end
  return dice.pick {
    ("%s.Is(%s)"):format(dice.pick { "ai", "mode" }, state()),
    ("Action.IsActive(%s)"):format(any_actions()),
    ("Action.CanActivate(%s)"):format(action_or_combo()),
  }
end

--- One routine holds the blocks of many states, so each must share little if any is to stay batched.
local function blocks(scope, changes)
  changes.brief, changes.sharing = true, dice.chance(0.9) and 0 or 0.3
  return statements.run(scope, changes)
end

local function hooks(scope, names, chance)
  local text = ""
  for _, name in ipairs(names) do
    local waits = name ~= "Exit" and name ~= "Aborted" and dice.chance(0.4)
    if dice.chance(chance) then text = ("%s.%s %s"):format(text, name, blocks(scope, { waits = waits })) end
  end
  return text
end

local function transitions(scope)
  return table.concat(dice.several(1, 2, function()
    local text = (".To(%s)"):format(state_and_arguments(scope))
    if dice.chance(0.3) then return ("%s.After(%s)"):format(text, seconds()) end
    return ("%s.When(%s)"):format(text, values.condition(scope))
  end))
end

local function add_machines(lines, scope)
  local inside, names = scope:with { in_state = true }, { "Enter", "Update", "PhysicsUpdate", "Exit" }
  for index = 1, STATES do
    local nesting = index > 1 and dice.chance(0.4) and ('.In("S%d")'):format(math.random(index - 1)) or ""
    local chain = transitions(inside) .. hooks(inside, names, 0.3)
    add(lines, 'ai.State("S%d")%s.Args { speed = 1 }%s', index, nesting, chain)
    add(lines, 'mode.State("S%d", %d).Args { speed = 2 }%s', index, math.random(3), hooks(inside, names, 0.2))
  end
  if dice.chance(0.5) then add(lines, "ai.Any()%s", transitions(scope)) end
  if dice.chance(0.5) then
    add(lines, "On.StateChanged(%s).Do %s", dice.pick { "ai", "mode" }, blocks(scope, { waits = dice.chance(0.3) }))
  end
end

local function add_actions(lines, scope)
  -- Requirements that ask about each other in a circle do not load.
  local outer = scope:with { questions = false }
  for index = 1, ACTIONS do
    local text = ('Action("X%d")'):format(index)
    if dice.chance(0.8) then text = ("%s.Duration(%s)"):format(text, seconds()) end
    if dice.chance(0.3) then text = ("%s.Cooldown(%s)"):format(text, seconds()) end
    if dice.chance(0.3) then text = ("%s.Requires(%s)"):format(text, values.condition(outer)) end
    add(lines, "%s%s", text, hooks(scope, { "Start", "Update", "End", "Canceled", "Finally" }, 0.25))
  end
  add(lines, 'Action.Group("Group", { "X1", "X4" })\nAction.Combo("Combo", { "X1", "X2", "X3" }).Window(0.01, 0.06)')
  for _ = 1, math.random(0, 4) do
    add(lines, "Action.Rule(%s).%s(%s)", any_actions(), dice.pick { "Blocks", "Cancels" }, any_actions())
  end
  if dice.chance(0.5) then
    add(lines, "On.ActionRefused(%s).Do %s", any_actions(), blocks(scope, { refusal = true, waits = dice.chance(0.3) }))
  end
end

local function leaf(scope)
  local roll = math.random(8)
  if roll == 1 then return ("Tree.Check(%s)"):format(values.condition(scope)) end
  if roll == 2 then return ("Tree.State(%s, %s)"):format(dice.pick { "ai", "mode" }, state_and_arguments(scope)) end
  if roll == 3 then return ("Tree.Action(%s)"):format(action_or_combo()) end
  local task = "Tree.Task(%s, If(Random.Chance(0.6)).Then(Wait(%s)), If(%s).Then(Tree.Fail()))%s"
  return task:format(blocks(scope, { waits = true }), seconds(), values.coin(), hooks(scope, { "Aborted" }, 0.5))
end

local function node(scope, depth)
  if depth == 0 or dice.chance(0.15) then return leaf(scope) end
  local function child() return node(scope, depth - 1) end
  local roll = math.random(8)
  if roll == 1 then return ("Tree.%s(%s)"):format(dice.pick { "Invert", "Repeat" }, child()) end
  if roll == 2 then return ("Tree.%s(%s, %s)"):format(dice.pick { "Cooldown", "Timeout" }, seconds(), child()) end
  if roll == 3 then
    local value = values.block(scope, "number", 1)
    return ("Tree.Branch(%s // 1 %% 3).Case(0, %s).Else(%s)"):format(value, child(), child())
  end
  local children = dice.several(2, 3, function()
    return dice.chance(0.3) and ("Tree.Guard(%s, %s)"):format(values.condition(scope), child()) or child()
  end)
  local name = dice.pick { "Sequence", "Selector", "Selector", "Parallel" }
  return ("Tree.%s(%s)"):format(name, table.concat(children, ", "))
end

--- Adds them to a script's lines, and returns the scope for its handlers.
function behaviour.add(lines, outer)
  local scope = outer:with { requests = request, questions = question }
  add(lines, 'local ai, mode = StateMachine("AI"), PriorityMachine("Mode")')
  add_machines(lines, scope)
  add_actions(lines, scope)
  if dice.chance(0.6) then
    add(lines, 'BehaviorTree("Mind")%s.Root(%s)', dice.chance(0.3) and ".Every(0.04)" or "", node(scope, 2))
  end
  add(lines, "On.Update().Do %s", statements.braced(dice.several(2, 5, function() return request(scope) end)))
  return scope
end

return behaviour
