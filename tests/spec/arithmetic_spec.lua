-- Both executors run the optimiser's output, so comparing them says nothing of it. Here each piece of a random program
-- is written twice: `text` in blocks, and `run` in plain Lua over one object's variables.
local dice = require "support.dice"
local property = require "support.property"

local TICKS = 4

--- The fewer variables a program has, the more often its reads and writes meet.
local NAMES = { { "a", "b", "c", "v.x", "v.y" }, { "a", "b" }, { "a", "v.x" }, { "a" } }

-- ---- Places ----

local function place(text, table_of, key)
  return {
    text = text,
    run = function(self) return table_of(self)[key] end,
    set = function(self, value) table_of(self)[key] = value end,
  }
end

--- The same cells go by several names, which the optimiser must not take for different ones.
local OWNERS = {
  { "Var.", function(self) return self.vars end, weight = 8 },
  { "Local.", function(self) return self.locals end, weight = 3 },
  { "GVar.", function(self) return self.world.vars end, weight = 2 },
  { "Object.Self().Var.", function(self) return self.vars end, weight = 1.5 },
  { 'Object.First("Cell").Var.', function(self) return self.world.objects[1].vars end, weight = 0.3 },
}

local function variable(names)
  local owner, name = dice.weighted(OWNERS), dice.pick(names)
  return place(owner[1] .. name, owner[2], name)
end

-- ---- Expressions ----

local function round(x)
  local whole = math.abs(x) // 1
  if math.abs(x) - whole >= 0.5 then whole = whole + 1 end
  return x < 0 and -whole or x == 0 and x or whole
end

local function clamp(x, least, most)
  x = least > x and least or x
  return most < x and most or x
end

local OPERATIONS = {
  { "(%s + %s)", function(a, b) return a + b end, weight = 5 },
  { "(%s - %s)", function(a, b) return a - b end, weight = 3 },
  { "(%s * %s)", function(a, b) return a * b end, weight = 4 },
  { "(%s / %s)", function(a, b) return a / b end },
  { "(%s %% %s)", function(a, b) return a % b end },
  { "(%s // %s)", function(a, b) return a // b end, weight = 0.5 },
  { "Math.Min(%s, %s)", function(a, b) return b < a and b or a end },
  { "Math.Max(%s, %s)", function(a, b) return b > a and b or a end },
  { "(-%s)", function(a) return -a end },
  { "(%s ^ 2)", function(a) return a * a end, weight = 0.5 },
  { "Math.Sqrt(Math.Abs(%s))", function(a) return math.sqrt(math.abs(a)) end },
  { "Math.Abs(%s)", math.abs },
  { "Vector2(%s, %s).Length()", function(a, b) return math.sqrt(a * a + b * b) end },
  { "Math.Clamp(%s, %s, %s)", clamp },
  { "Math.Floor(%s)", function(a) return a // 1 end },
  { "Math.Round(%s)", round, weight = 0.5 },
  { "Math.Lerp(%s, %s, %s)", function(a, b, t) return a + (b - a) * t end },
}

local COMPARISONS = {
  { "%s.Below(%s)", function(a, b) return a < b end },
  { "%s.Above(%s)", function(a, b) return a > b end },
  { "%s.AtMost(%s)", function(a, b) return a <= b end },
  { "%s.AtLeast(%s)", function(a, b) return a >= b end },
  { "%s.Is(%s)", function(a, b) return a == b end, weight = 0.5 },
  { "%s.IsNot(%s)", function(a, b) return a ~= b end, weight = 0.5 },
}

--- The operands of a lazy operation are functions, since it does not compute them all.
local IF_ELSE = { "IfElse(%s, %s, %s)", function(holds, yes, no) return holds() and yes() or no() end, lazy = true }

local CONNECTIVES = {
  { "And(%s, %s)", function(a, b) return a() and b() end, lazy = true },
  { "Or(%s, %s)", function(a, b) return a() or b() end, lazy = true },
  { "Not(%s)", function(a) return not a end },
}

local function combine(operation, operands)
  local texts = {}
  for index, operand in ipairs(operands) do texts[index] = operand.text end
  local function run(self)
    local results = {}
    for index, operand in ipairs(operands) do
      results[index] = operation.lazy and function() return operand.run(self) end or operand.run(self)
    end
    return operation[2](table.unpack(results, 1, #operands))
  end
  return { text = operation[1]:format(table.unpack(texts)), run = run }
end

local function apply(operations, operand)
  local operation = dice.weighted(operations)
  local count = select(2, operation[1]:gsub("%%s", ""))
  return combine(operation, dice.several(count, count, operand))
end

--- As a block, so that the compiler does the folding and not Lua.
local function constant()
  local number = dice.pick { 0.0, -0.0, 1.0, 1.0, 2.0, -1.0, 0.5, 3.0, 0.1, -7.25 }
  return { text = ("Math.Max(%s, -9)"):format(number), run = function() return number end }
end

--- Changes a variable in the middle of an expression, which may have read it already.
local function call()
  local function run(self)
    coroutine.yield("aside")
    self.vars.a = self.vars.a + 1
    return self.vars.a
  end
  return { text = 'Call(increment).Returns("number")', run = run }
end

local number

local function condition(scope, depth)
  if depth > 0 and dice.chance(0.4) then
    return apply(CONNECTIVES, function() return condition(scope, depth - 1) end)
  end
  return apply(COMPARISONS, function() return number(scope, depth - 1) end)
end

function number(scope, depth)
  -- An expression that comes again, after its variables may have changed, tempts the compiler to reuse its value.
  if scope.seen[1] and dice.chance(0.25) then return scope.seen[math.max(1, #scope.seen - math.random(0, 3))] end
  if depth <= 0 or dice.chance(0.15) then
    if scope.counted and dice.chance(0.15) then
      return { text = "Loop.Index()", run = function(self) return self.index end }
    end
    if scope.calls and dice.chance(0.2) then return call() end
    return dice.chance(0.25) and constant() or variable(scope.names)
  end
  local made
  if dice.chance(0.15) then
    local operands = { condition(scope, depth - 1), number(scope, depth - 1), number(scope, depth - 1) }
    made = combine(IF_ELSE, operands)
  else
    made = apply(OPERATIONS, function() return number(scope, depth - 1) end)
  end
  if #made.text < 200 and not made.text:find("Loop") then scope.seen[#scope.seen + 1] = made end
  return made
end

-- ---- Statements. Running one gives "break", "stop" or nil. ----

local statement

local function list(scope, most)
  local items = dice.several(1, most, function() return statement(scope) end)
  local function run(self)
    for _, item in ipairs(items) do
      local jump = item.run(self)
      if jump then return jump end
    end
  end
  return { text = property.braced(items), run = run }
end

local function nested(scope, changes)
  changes.depth = scope.depth - 1
  return list(setmetatable(changes, { __index = scope }), 4)
end

local CHANGES = {
  { "%s.Set(%s)", function(_, b) return b end, weight = 5 },
  { "%s.Add(%s)", function(a, b) return a + b end, weight = 2 },
  { "%s.Subtract(%s)", function(a, b) return a - b end },
  { "%s.Multiply(%s)", function(a, b) return a * b end, weight = 0.5 },
}

local function assignment(scope)
  local target, change, amount = variable(scope.names), dice.weighted(CHANGES), number(scope, math.random(0, 3))
  local function run(self)
    local value = amount.run(self)
    target.set(self, change[2](target.run(self), value))
  end
  return { text = change[1]:format(target.text, amount.text), run = run }
end

--- Both components are computed before either is stored.
local function vector_assignment(scope)
  local owner = dice.weighted(OWNERS)
  local function component(name)
    return dice.chance(0.5) and variable { name } or number(scope, 2)
  end
  local x, y = component("v.y"), component("v.x")
  local function run(self)
    local vars = owner[2](self)
    vars["v.x"], vars["v.y"] = x.run(self), y.run(self)
  end
  return { text = ("%sv.Set(Vector2(%s, %s))"):format(owner[1], x.text, y.text), run = run }
end

local function log(scope)
  local value = number(scope, math.random(0, 3))
  local function run(self)
    local line = property.shown(value.run(self))
    table.insert(self.world.log, line)
  end
  return { text = ("Debug.Log(%s)"):format(value.text), run = run }
end

local function branch(scope)
  local arms, text = {}, ""
  for index = 1, dice.pick { 1, 1, 2, 3 } do
    local arm = { test = condition(scope, 2), body = nested(scope, {}) }
    text = ("%s%s(%s).Then %s"):format(text, index == 1 and "If" or ".ElseIf", arm.test.text, arm.body.text)
    arms[index] = arm
  end
  local otherwise = dice.chance(0.5) and nested(scope, {})
  local function run(self)
    for _, arm in ipairs(arms) do
      if arm.test.run(self) then return arm.body.run(self) end
    end
    return otherwise and otherwise.run(self) or nil
  end
  return { text = otherwise and text .. ".Else " .. otherwise.text or text, run = run }
end

local function counted_loop(scope)
  local count, body = number(scope, 1), nested(scope, { counted = true, in_loop = true })
  local function run(self)
    local outer, last, round_number, jump = self.index, count.run(self) % 4, 1.0, nil
    while not jump and round_number <= last do
      self.index = round_number
      jump, round_number = body.run(self), round_number + 1
    end
    self.index = outer
    return jump == "stop" and jump or nil
  end
  return { text = ("For(%s %% 4).Do %s"):format(count.text, body.text), run = run }
end

local function while_loop(scope)
  local test, body = condition(scope, 1), nested(scope, { in_loop = true })
  local function run(self)
    local jump
    while not jump and self.rounds < 6 and test.run(self) do
      self.rounds = self.rounds + 1
      jump = body.run(self)
    end
    return jump == "stop" and jump or nil
  end
  local text = "While(And(Local.rounds.Below(6), %s)).Do(Local.rounds.Increment(), %s)"
  return { text = text:format(test.text, body.text), run = run }
end

local function leave(scope)
  local test, breaks = condition(scope, 1), scope.in_loop and dice.chance(0.8)
  local function run(self) return test.run(self) and (breaks and "break" or "stop") or nil end
  return { text = ("If(%s).Then(%s)"):format(test.text, breaks and "Break()" or "Stop()"), run = run }
end

local function as_first_object(scope)
  local body = nested(scope, { waits = false })
  local function run(self)
    return body.run(setmetatable({ vars = self.world.objects[1].vars }, { __index = self, __newindex = self }))
  end
  return { text = 'Object.First("Cell").Do ' .. body.text, run = run }
end

local function wait() return { text = "Wait(0)", run = function() coroutine.yield() end } end

function statement(scope)
  local nests = scope.depth > 0 and 1 or 0
  return dice.weighted({
    { assignment, weight = 12 },
    { vector_assignment, weight = 2 },
    { log, weight = 4 },
    { leave, weight = scope.in_loop and 1 or 0.2 },
    { wait, weight = scope.waits and 1 or 0 },
    { branch, weight = 2 * nests },
    { counted_loop, weight = nests },
    { as_first_object, weight = 1.5 * nests },
    { while_loop, weight = 0.5 * nests },
  })[1](scope)
end

-- ---- Games ----

local GAME = [[
GVar.a, GVar.b, GVar.c, GVar.v = 1, 2, 3, Vector2(4, 5)
local function show(owner)
  return Debug.Log(owner.a, " ", owner.b, " ", owner.c, " ", owner.v.x, " ", owner.v.y, " ", owner.a * 2 ^ 30 %% 1)
end
local function refresh(owner)
  local blocks = {}
  for index, variable in ipairs { owner.a, owner.b, owner.c, owner.v.x, owner.v.y } do
    blocks[index] = variable.Set((Object.Self().Id() * index + Time.Tick()) %% 7 / 3 - 0.9)
  end
  return blocks
end
local function increment(self)
  self.Var.a = self.Var.a + 1
  return self.Var.a
end
Script("Cell", function()
  Var.a, Var.b, Var.c, Var.v = 0, 0, 0, Vector2(0, 0)
  Local.a, Local.b, Local.c, Local.v, Local.rounds = 1, 2, 3, Vector2(4, 5), 0
  On.Update().Do %s
  On.LateUpdate().Do(show(Var), show(GVar), refresh(Var), refresh(GVar))
end)
local i = Loop.Index()
On.Ready().Do(For(%d).Do(Prefab.Instantiate("Cell").With { a = i / 3, b = 5 - i, c = i %% 3, v = Vector2(i / 7, -i) }))
]]

local function defaults() return { a = 1.0, b = 2.0, c = 3.0, ["v.x"] = 4.0, ["v.y"] = 5.0 } end

local function show(world, vars)
  local words = { vars.a, vars.b, vars.c, vars["v.x"], vars["v.y"], vars.a * 2 ^ 30 % 1 }
  for index, value in ipairs(words) do words[index] = property.shown(value) end
  table.insert(world.log, table.concat(words, " "))
end

--- Or else most variables would soon be NaN or zero, whatever the program did.
local function refresh(vars, id, tick)
  for index, name in ipairs(NAMES[1]) do vars[name] = (id * index + tick) % 7 / 3 - 0.9 end
end

local function is_waiting(object) return object.run and coroutine.status(object.run) == "suspended" end

local function steps_aside(object) return select(2, assert(coroutine.resume(object.run, object))) == "aside" end

--- Runs the objects for which `takes_part` holds.
local function pass(objects, takes_part)
  local aside = {}
  for _, object in ipairs(objects) do
    if takes_part(object) and steps_aside(object) then aside[#aside + 1] = object end
  end
  for _, object in ipairs(aside) do
    repeat until not steps_aside(object)
  end
end

local function predict(body, count)
  local world = { vars = defaults(), objects = {}, log = {} }
  for i = 1, count do
    local vars = { a = i / 3, b = 5.0 - i, c = i % 3.0, ["v.x"] = i / 7, ["v.y"] = -i + 0.0 }
    world.objects[i] = { world = world, vars = vars }
  end
  for tick = 1, TICKS do
    pass(world.objects, is_waiting)
    pass(world.objects, function(object)
      if is_waiting(object) then return false end
      object.locals, object.rounds, object.run = defaults(), 0, coroutine.create(body.run)
      return true
    end)
    for index, object in ipairs(world.objects) do
      show(world, object.vars)
      show(world, world.vars)
      -- Main has the first id.
      refresh(object.vars, index + 1, tick)
      refresh(world.vars, index + 1, tick)
    end
  end
  return world.log
end

describe("random arithmetic", function()
  it("gives what plain Lua does", function()
    property.check(100, function()
      local scope = { depth = math.random(0, 3), waits = dice.chance(0.3), names = dice.pick(NAMES), seen = {} }
      scope.calls = dice.chance(0.3)
      local body = list(scope, 16)
      local count = dice.pick { 1, 9, 20 }
      return { source = GAME:format(body.text, count), ticks = TICKS, expected = predict(body, count) }
    end)
  end)
end)
