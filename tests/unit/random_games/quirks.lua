-- What a block's definition does not say: which arguments make sense, and how often a game can bear it.
-- A new block needs an entry only if random arguments of the right types would not load, or would stop the game.
local dice = require "support.dice"

local quirks = {}

local function one_of(...)
  local choices = { ... }
  return function() return dice.pick(choices) end
end

--- Usually one of these, and now and then any number at all.
local function mostly(...)
  local usual = one_of(...)
  return function(scope, depth)
    return dice.chance(0.85) and usual() or scope.game.write.value(scope, "number", depth)
  end
end

--- A condition that holds for a few objects.
quirks.seldom = one_of("Random.Chance(0.05)", "((Object.Self().Id() + Time.Tick() * 3) % 23).Is(0)")

--- For what concerns the whole game: it holds for one object, in one tick.
local function once()
  return ("And(Time.Tick().Is(%d), Object.Self().Id().Is(%d))"):format(math.random(2, 10), math.random(8))
end

--- For what costs as much as a whole pass.
local rarely = one_of("((Object.Self().Id() + Time.Tick() * 5) % 61).Is(0)")

local ARITHMETIC = { "number", "number", "number", "vector2", "vector3", "color" }
local BY_HAND = { by_hand = true }

--- by_hand      structure, which the other modules write
--- weight       how often it is picked, against 1
--- only_if      gives a condition to put it under
--- posts        it uses up one of the object's stamps, so that answers to answers come to an end
--- travels      like one that posts, it cannot stand in a History.Record
--- targets      the types of variable that it changes
--- gives, vector, dimensions   narrow its result, its vectors and its games
quirks.blocks = {
  ["If"] = BY_HAND,
  ["For"] = BY_HAND,
  ["While"] = BY_HAND,
  ["Forever"] = BY_HAND,
  ["ForEach"] = BY_HAND,
  ["Break"] = BY_HAND,
  ["Stop"] = BY_HAND,
  ["Loop.Index"] = BY_HAND,
  ["Loop.Item"] = BY_HAND,
  ["Event.Object"] = BY_HAND,
  ["Event.Amount"] = BY_HAND,
  ["Event.HitPoint"] = BY_HAND,
  ["Message.Sender"] = BY_HAND,
  ["Trigger.Other"] = BY_HAND,
  ["Trigger.Point"] = BY_HAND,
  ["Object.Within"] = BY_HAND,
  ["Physics.Raycast"] = BY_HAND,
  ["Prefab.Instantiate"] = BY_HAND,
  ["State.Time"] = BY_HAND,
  ["Action.Blocker"] = BY_HAND,
  ["History.Record"] = BY_HAND,
  ["History.WasRedo"] = BY_HAND,
  ["Tree.Branch"] = BY_HAND,
  ["Tree.Check"] = BY_HAND,
  ["Tree.Fail"] = BY_HAND,

  [":Set"] = { weight = 14 },
  [":Add"] = { weight = 5, targets = ARITHMETIC },
  [":Subtract"] = { targets = ARITHMETIC },
  [":Multiply"] = { targets = ARITHMETIC },
  [":Divide"] = { targets = ARITHMETIC },
  [":Increment"] = { weight = 2, targets = { "number" } },
  [":Decrement"] = { targets = { "number" } },
  [":Toggle"] = { targets = { "bool" } },
  [":z"] = { vector = "vector3" },
  [":Below"] = { weight = 5 },
  [":AtLeast"] = { weight = 3 },
  ["+"] = { weight = 4 },
  ["*"] = { weight = 2 },
  ["Rotation"] = { dimensions = 3 },
  ["Debug.Log"] = { weight = 4 },
  ["Wait"] = { weight = 5 },
  ["Message.Send"] = { weight = 3, posts = true },
  ["Message.Broadcast"] = { posts = true, only_if = rarely },
  ["Object.Damage"] = { weight = 2, posts = true },

  ["Object.Destroy"] = { only_if = quirks.seldom },
  ["Object.Disable"] = { only_if = quirks.seldom },
  ["Game.Quit"] = { weight = 0.3, only_if = one_of("Time.Tick().Above(9)") },
  -- In a crowd of giants each slide meets everybody.
  ["Transform.Slide"] = { only_if = quirks.seldom },
  ["Scene.Load"] = { weight = 0.3, only_if = once },
  ["Save.Write"] = { weight = 0.3, only_if = once },
  ["Save.Load"] = { weight = 0.3, only_if = once },
  ["Save.Exists"] = { weight = 0.3 },
  ["History.Undo"] = { travels = true, only_if = quirks.seldom },
  ["History.Redo"] = { travels = true, only_if = quirks.seldom },
  ["History.Clear"] = { weight = 0.2, travels = true, only_if = once },
  ["History.BeginGroup"] = { weight = 0.2, travels = true, only_if = quirks.seldom },
  ["History.EndGroup"] = { weight = 0.2, travels = true, only_if = quirks.seldom },
  ["History.CancelGroup"] = { weight = 0.2, travels = true, only_if = quirks.seldom },
  ["Time.Pause"] = { weight = 0.5, only_if = once },
  ["Time.TogglePause"] = { weight = 0.5, only_if = once },
  ["Time.Freeze"] = { weight = 0.5, only_if = once },
  ["Time.SetScale"] = { weight = 0.5 },
  ["Input.Value"] = { gives = "number" },
  ["Input.ReadText"] = { weight = 0.3, targets = { "text" }, only_if = quirks.seldom },
  ["Input.Rebind"] = { weight = 0.3, only_if = quirks.seldom },
}

--- Optional parameters that only an event can stand in for.
quirks.needed = { action = true }

local function shown(may_be_text)
  return function(scope, depth)
    local write, type = scope.game.write, scope:any_type()
    if type == "text" and not may_be_text then return write.literal(scope, type) end
    return dice.chance(0.1) and write.list(scope, type, depth, true) or write.value(scope, type, depth)
  end
end

--- Every message has a field of each type, named after the type.
local function message_fields(scope, depth)
  local type = scope:any_type()
  return ("{ %s = %s }"):format(type, scope.game.write.value(scope, type, depth))
end

local function somebody(scope) return scope.game.write.other(scope) end

local function child_name(scope)
  return scope.game.families and dice.chance(0.5) and '"Part"' or ("%q"):format(dice.pick(scope.game.scripts))
end

local function velocity(scope)
  return scope.game.write.target(scope, dice.chance(0.2) and "vector2" or scope.game.position)
end

quirks.message = one_of('"Ping"', '"Pong"')

--- By a parameter's name, perhaps after its block or its type. Each gives the argument, or nil to leave it out.
local arguments = {
  index = mostly("1", "2", "3", "(Object.Self().Id() % 3 + 1)"),
  digits = mostly("0", "1", "2", "-1"),
  probability = mostly("0.1", "0.5", "0.9"),
  seconds = mostly("0", "0.03", "0.05", "Random.Range(0, 0.1)"),
  player = one_of("1", "2", "(Object.Self().Id() % 3)"),
  fromPlayer = one_of("1", "2", "(Object.Self().Id() % 3)"),
  toPlayer = one_of("1", "2", "(Object.Self().Id() % 4)"),
  ["text action"] = one_of('"Fire"', '"Jump"', "Var.action"),
  mode = one_of('"Walking"', '"Shooting"'),
  part = one_of("Var.text1"),
  parts = shown(true),
  -- Text that is joined to itself would double at every turn.
  ["Text parts"] = shown(false),
  ["Time.SetScale scale"] = one_of("1", "0.5", "2", "Random.Range(0.5, 2)"),
  ["Time.Freeze seconds"] = one_of("0.02", "0.04"),
  ["text slot"] = one_of('"1"', '"other"'),
  ["number slot"] = one_of("1", "2"),
  ["name message"] = quirks.message,
  ["table fields"] = message_fields,
  ["Message.Send receiver"] = somebody,
  ["Object.Damage victim"] = somebody,
  ["Scene.Load script"] = one_of('"Again"'),
  ["name child"] = child_name,
  ["Transform.Slide velocity"] = velocity,
}

--- Each topic adds `blocks` and `arguments` as above and `events` as in init.lua. It writes the declarations for the
--- top level, with `top_level(scope)`, and for each script, with `script(scope, name, count)`.
quirks.topics = {
  (require "random_games.present"),
  (require "random_games.bodies"),
  (require "random_games.joints"),
  (require "random_games.wiring"),
  (require "random_games.builds"),
}
for _, topic in ipairs(quirks.topics) do
  for name, quirk in pairs(topic.blocks) do quirks.blocks[name] = quirk end
  for name, argument in pairs(topic.arguments) do arguments[name] = argument end
end

function quirks.argument(form, parameter)
  local name = parameter.name
  return arguments[form.block .. " " .. name] or arguments[parameter.accepts .. " " .. name] or arguments[name]
end

return quirks
