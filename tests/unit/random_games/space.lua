-- Random hitboxes, parts, rays and searches, as Lua source.
local dice = require "support.dice"

local space = {}

local function kind(scope) return ("%q"):format(dice.pick(scope.game.kinds)) end

local function offset(game)
  local cells = dice.several(game.dimensions, game.dimensions, function() return math.random(-4, 4) / 4 end)
  return ("Vector%d(%s)"):format(game.dimensions, table.concat(cells, ", "))
end

--- Sized so that each of `count` objects, spread over 20 units, touches about one other.
local function hitbox(game, count)
  local function size() return (0.5 + math.random()) * 8 / (count + 4) ^ (1 / game.dimensions) end
  local text = ("Hitbox.Circle(%.2f)"):format(size())
  if dice.chance(0.5) then text = ("Hitbox.Box(%.2f, %.2f)"):format(2 * size(), 2 * size()) end
  if dice.chance(0.3) then text = ("%s.At(%s)"):format(text, offset(game)) end
  return dice.chance(0.15) and text .. ".OneWay()" or text
end

--- Each script's part is of the next script, so parts have parts.
local PARTS = { A = "B", B = "C", C = "Bare" }

--- The hitboxes and the part of a script that starts with `count` objects.
function space.declarations(game, name, count)
  local lines = dice.several(dice.chance(0.9) and 1 or 0, 2, function() return hitbox(game, count) end)
  if game.families and (name == "C" or count < 100 and dice.chance(0.5)) then
    local facing = dice.chance(0.5) and (".Facing(%s)"):format(offset(game)) or ""
    lines[#lines + 1] = ('Child("Part", %q).At(%s)%s'):format(PARTS[name], offset(game), facing)
  end
  return table.concat(lines, "\n")
end

--- The radius is small, since a walk costs a search for each object that it finds.
function space.query(scope, depth)
  local write = scope.game.write
  local radius = dice.chance(0.7) and math.random(4) or ("%s %% 4"):format(write.block(scope, "number", depth))
  local text = ("Object.Within(%s, %s)"):format(kind(scope), radius)
  if dice.chance(0.3) then text = ("%s.At(%s)"):format(text, write.value(scope, scope.game.position, depth)) end
  if dice.chance(0.6) then return text end
  local inside = scope:with { item = "object", in_loop = false, calls = false }
  local condition = dice.pick { write.coin(), "Loop.Item().Var.bool1", write.block(inside, "bool", depth) }
  return ("%s.Where(%s)"):format(text, condition)
end

function space.ray(scope, depth)
  local write, position = scope.game.write, scope.game.position
  return ("Physics.Raycast(%s, %s, %s%s)"):format(
    dice.chance(0.6) and "Transform.Position()" or write.value(scope, position, depth),
    write.value(scope, position, depth),
    dice.chance(0.7) and 12 or write.value(scope, "number", depth),
    dice.chance(0.7) and ", " .. kind(scope) or "")
end

local QUERY_ANSWERS = { object = "First", bool = "Any", number = "Count" }
local RAY_ANSWERS = { object = "Object", number = "Distance" }

--- What a search or a ray says, or nil if neither can give this type.
function space.answer(scope, type, depth)
  if QUERY_ANSWERS[type] and dice.chance(0.5) then
    return ("%s.%s()"):format(space.query(scope, depth), QUERY_ANSWERS[type])
  end
  local answer = type == scope.game.position and dice.pick { "Point", "Normal" } or RAY_ANSWERS[type]
  return answer and ("%s.%s()"):format(space.ray(scope, depth), answer)
end

--- A handler that falls, slides and looks about, with nothing else to make it serial. Only some of a large crowd
--- slide, since a heap of them costs the square of its size.
function space.roaming(scope, count)
  return ([[On.%s().Do(
  Var.velocity.Set(fresh.%s * 20),
  If(Random.Chance(%.2f)).Then(Transform.Slide(Var.velocity, %s)),
  If(%s.Object().Exists()).Then(Var.struck.Increment()))]]):format(
    dice.pick { "Update", "PhysicsUpdate", "LateUpdate" },
    scope.game.position,
    40 / (count + 1),
    kind(scope),
    space.ray(scope, 0))
end

return space
