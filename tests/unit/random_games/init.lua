-- Random well-typed games, for batching_test.c.
local Scope = require "random_games.scope"
local behaviour = require "random_games.behaviour"
local dice = require "support.dice"
local plain = require "random_games.plain"
local quirks = require "random_games.quirks"
local races = require "random_games.races"
local space = require "random_games.space"
local statements = require "random_games.statements"
local values = require "random_games.values"

local games = { learn = plain.learn }

--- Around the smallest batch, a word of a mask, and one and two chunks.
local CROWDS = { 8, 9, 9, 15, 16, 17, 31, 40, 63, 64, 65, 255, 256, 257, 263, 264, 513 }
local HANDFULS = { 0, 1, 2, 7, 8, 9, 12, 20 }

local function add(lines, format, ...) lines[#lines + 1] = format:format(...) end

local function declare_variables(lines, scope, owner)
  for _, type in ipairs(scope.game.types) do
    local function literal() return values.literal(scope, type) end
    add(lines, "%s.%s1, %s.%s2 = %s, %s", owner, type, owner, type, literal(), literal())
    local items = table.concat(dice.several(0, 3, literal), ", ")
    add(lines, "%s.%ss = List(%q, %d, { %s })", owner, type, type, math.random(3, 5), items)
    if owner == "Var" then add(lines, "Local.%s1 = %s", type, literal()) end
  end
  if owner ~= "Var" then return end
  add(lines, 'Var.fuel, Var.seen, Var.action, Local.rounds = 0, 0, "Jump", 0')
  add(lines, "Var.stamps, Var.velocity = 0, Vector%d.zero", scope.game.dimensions)
  add(lines, "Var.message, Var.damage, Var.trigger, Var.struck = 0, 0, 0, 0")
end

local function declare_message(lines, scope, name)
  local fields = {}
  for _, type in ipairs(scope.game.types) do add(fields, "%s = %s", type, values.literal(scope, type)) end
  add(lines, "Message.Declare(%q, { %s })", name, table.concat(fields, ", "))
end

--- Left alone, random arithmetic soon makes every value NaN, zero or huge, and then all orders give the same.
local FRESH_VALUES = [[
local function any() return Random.Range(-10, 10) end
local fresh = {
  number = any(),
  bool = Random.Chance(0.5),
  text = IfElse(Random.Chance(0.5), "B", Text(Random.Int(1, 3))),
  vector2 = Vector2(any(), any()),
  vector3 = Vector3(any(), any(), any()),
  color = Color(any(), any(), any()),
  rotation = %s,
}
local function stir(owner, chance)
  local blocks = {}
  for type, value in pairs(fresh) do
    blocks[#blocks + 1] = If(Random.Chance(chance)).Then(owner[type .. 1].Set(value), owner[type .. 2].Set(value))
  end
  return blocks
end
local function stir_object(chance)
  return {
    stir(Var, chance),
    Var.stamps.Set(3),
    If(Random.Chance(chance)).Then(Transform.SetPosition(fresh.%s), Transform.SetRotation(any() * 18)),
    If(Random.Chance(chance / 2)).Then(Var.numbers.Set { 1, 2 }, Var.numbers.SetAt(1, any())),
    If(Not(Math.Abs(Var.seen).Below(1e6))).Then(Var.seen.Set(0)),
    If(Random.Chance(chance / 2)).Then(Var.action.Set(IfElse(Random.Chance(0.7), "Fire", fresh.text))),
  }
end]]

local function timer() return dice.pick { "0.03", "0.05", "0.1", "(Var.number1 % 0.1)" } end
local function kind(scope) return ("%q"):format(dice.pick(scope.game.kinds)) end

local EDGES = { "", "", ".IsPressed()", ".IsReleased()", ".IsPressed().Repeat(0.03, 0.02)", ".HeldFor(0.03)" }

local function input_event()
  local action = dice.pick { '"Move"', '"Fire"', '"Jump"', "Var.action" }
  return ("%s.Input(%s)%s"):format(dice.pick { "On", "On", "When" }, action, dice.pick(EDGES))
end

local function from(scope) return dice.chance(0.15) and (".From(%s)"):format(values.other(scope)) or "" end
local function message_event(scope) return ("On.Message(%s)%s"):format(quirks.message(), from(scope)) end
local function damage_event(scope) return "On.DamageTaken()" .. from(scope) end

local function trigger_event(scope)
  local with = dice.chance(0.5) and (".With(%s)"):format(kind(scope)) or ""
  return ("On.Trigger%s()%s"):format(dice.pick { "Enter", "Stay", "Exit" }, with)
end

--- A `precious` event must say what becomes of it while its handler waits.
local EVENTS = {
  { message_event, weight = 4, carries = "message", precious = true },
  { damage_event, weight = 1.5, carries = "damage", precious = true },
  { trigger_event, weight = 4, carries = "trigger", precious = true },
  { function() return "On.Update()" end, weight = 8 },
  { function() return dice.pick { "On.PhysicsUpdate()", "On.LateUpdate()" } end, weight = 3 },
  { function() return "On.Ready()" end, weight = 1.5 },
  { function() return ("On.%s(%s)"):format(dice.pick { "Every", "After" }, timer()) end, weight = 2 },
  { function() return dice.pick { "On.Disable()", "On.Enable()", "On.Destroy()", "When.Quit()" } end, weight = 2 },
  { function(scope) return ("When.Changed(%s)"):format(values.target(scope, scope:any_type())) end },
  { function(scope) return ("When.Destroyed(%s)"):format(kind(scope)) end, weight = 0.5, carries = "object" },
  { function() return 'When.Spawned("B")' end, weight = 0.5, carries = "object" },
  { input_event, weight = 2.5, carries = "input" },
  { function() return dice.pick { 'On.Mouse("Click")', "When.PlayerJoined()" } end, weight = 0.3 },
}

for _, topic in ipairs(quirks.topics) do table.move(topic.events, 1, #topic.events, #EVENTS + 1, EVENTS) end

local function handler(scope)
  local event = dice.weighted(EVENTS)
  local head, waits = event[1](scope:with { sharing = 0.2 }), dice.chance(0.35)
  if waits and (event.precious or dice.chance(0.5)) then
    head = head .. dice.pick { ".Restart()", ".SkipWhileBusy()" }
  end
  local body = statements.run(scope, { event = event.carries, waits = waits })
  if not event.precious then return head .. ".Do " .. body end
  if dice.chance(0.3) then body = races.run(scope) end
  -- The mark depends on the order of the events, and batching_test.c counts who has one.
  local mark, other = "Var." .. event.carries, event.carries == "trigger" and "Trigger.Other()" or "Message.Sender()"
  return ("%s.Do(%s.Set(%s * 3 %% 1009 + %s.Id() + 1), %s)"):format(head, mark, mark, other, body)
end

--- Neighbours get several messages from several senders in one round.
local function chatter()
  local sends = dice.several(2, 4, function(index)
    local receiver = "Var.object" .. index % 2 + 1
    local send = ("Message.Send(%s, %s, { number = Var.number1 })"):format(receiver, quirks.message())
    if dice.chance(0.3) then send = ("Object.Damage(%s, Var.number2)"):format(receiver) end
    return dice.chance(0.5) and ("If(%s).Then(%s)"):format(values.coin(), send) or send
  end)
  local listener = "On.Message(%s).Do(Var.message.Set(Var.message * 3 %% 1009 + Message.Sender().Id()))"
  return ("On.Update().Do %s\n%s"):format(statements.braced(sends), listener:format(quirks.message()))
end

--- Objects that have grown would all touch each other, at great cost.
local SHRINK = "On.PhysicsUpdate().Do(If(Not(Transform.Scale().Length().Below(4))).Then(Transform.SetScale(1)))"

local function script(scope, name, count)
  local lines = {}
  add(lines, "Tag(%q)", name == "C" and "Few" or "Many")
  if dice.chance(0.25) then add(lines, "Capacity(%d)", count + math.random(0, 12)) end
  if dice.chance(0.15) then add(lines, "RunsWhilePaused()") end
  add(lines, "variables()")
  add(lines, "%s", space.declarations(scope.game, name, count))
  add(lines, "On.Ready().Do(stir_object(1))")
  add(lines, "On.Update().Do(stir_object(0.3))")
  if scope.game.behaves and (name == "A" or dice.chance(0.3)) then scope = behaviour.add(lines, scope) end
  for _ = 1, math.random(1, name == "A" and 10 or 4) do add(lines, "%s", handler(scope)) end
  for _ = 1, name == "A" and math.random(0, 6) or 0 do add(lines, "On.Update().Do %s", races.run(scope)) end
  if dice.chance(0.4) then add(lines, "%s", chatter()) end
  if dice.chance(0.3) then add(lines, "%s", space.roaming(scope, count)) end
  add(lines, SHRINK)
  for _, topic in ipairs(quirks.topics) do add(lines, "%s", topic.script(scope, name, count)) end
  return ("Script(%q, function()\n  %s\nend)"):format(name, (table.concat(lines, "\n"):gsub("\n", "\n  ")))
end

--- Each object knows the one made before it and the one after, so it looks both ways along the order of a pass.
local POPULATE = [[
local function populate(name, count)
  return For(count).Do(
    Prefab.Instantiate(name).With { fuel = 2, object1 = GVar.object2 }.ForPlayer(Random.Int(1, 2)).Into(Local.object1),
    GVar.object2.Var.object2.Set(Local.object1),%s
    GVar.object2.Set(Local.object1))
end
local function begin() return { Prefab.Instantiate("Bare").Into(GVar.object2), %s } end
Script("Again", function()
  variables()
  On.Ready().Do(begin())
end)
On.Ready().Do(Var.fuel.Set(9), Var.stamps.Set(30), begin(), GVar.object1.Set(Object.First("A")))
On.Update().Do(stir(GVar, 0.5), If(Not(GVar.object1.Exists())).Then(GVar.object1.Set(Object.First("A"))))
When.Changed(Time.IsPaused()).Do(Wait(0.03).Unscaled(), Time.Resume())]]

local CHAIN = "\n    If(Random.Chance(0.6)).Then(Local.object1.Do(Transform.SetParent(GVar.object2))),"

local function new_game(seed)
  local flat = dice.chance(0.6)
  local game = {
    seed = seed,
    dimensions = flat and 2 or 3,
    position = flat and "vector2" or "vector3",
    rotation = flat and "number" or "rotation",
    types = { "number", "bool", "text", "vector2", "vector3", "color", "object", not flat and "rotation" or nil },
    is_type = {},
    scripts = { "A", "B", "C" },
    kinds = { "A", "A", "B", "C", "Many", "Few", "Bare" },
    calls = dice.chance(0.3),
    behaves = dice.chance(0.4),
    families = dice.chance(0.4), -- scripts have parts, and objects start in chains
    meddling = dice.pick { 0, 0, 0.05, 0.2 }, -- the chance that a request is made of another object
    recipes = {},
    write = values,
  }
  for _, type in ipairs(game.types) do game.is_type[type] = true end
  return game
end

--- The source of a game.
function games.generate(seed)
  math.randomseed(seed)
  local game = new_game(seed)
  local scope, lines, populations = Scope.new(game), {}, {}
  add(lines, 'Game { space = "%dd" }', game.dimensions)
  add(lines, 'Input.Mode("Walking", { "Move", "Jump" })\nInput.Mode("Shooting", { "Fire", "Jump" })')
  add(lines, "Profile.best = 0")
  declare_message(lines, scope, "Ping")
  declare_message(lines, scope, "Pong")
  declare_variables(lines, scope, "GVar")
  add(lines, "local function variables()")
  declare_variables(lines, scope, "Var")
  add(lines, "end\nvariables()")
  add(lines, FRESH_VALUES, game.dimensions == 3 and "Rotation(any(), any() * 18, any())" or "nil", game.position)
  for _, topic in ipairs(quirks.topics) do add(lines, "%s", topic.top_level(scope)) end
  add(lines, 'Script("Bare", function() Tag("Few") end)')
  for index, name in ipairs(game.scripts) do
    local count = dice.pick(index == 1 and CROWDS or HANDFULS)
    add(lines, "%s", script(scope, name, count))
    add(populations, "populate(%q, %d)", name, count)
  end
  add(lines, POPULATE, game.families and CHAIN or "", table.concat(dice.shuffled(populations), ", "))
  for _ = 1, math.random(0, 2) do add(lines, "%s", handler(scope)) end
  return table.concat(lines, "\n") .. "\n"
end

--- The forms of plain blocks that no game has held so far, as text.
function games.unwritten() return table.concat(plain.unwritten(), "; ") end

return games
