-- Writes plain blocks from their definitions. A block is plain if all that it takes is values, variables and kinds.
local dice = require "support.dice"
local quirks = require "random_games.quirks"

local plain = {}

local STRUCTURAL = { blocks = true, table = true, ["function"] = true, lua = true, name = true }
local VECTORS = { "vector2", "vector3" }

--- One entry for each form of each plain block: { block, form, title, quirk, written }.
local recipes = {}
local definitions = {}

local function can_fill(form)
  for _, parameter in ipairs(form.parameters) do
    if STRUCTURAL[parameter.accepts] and not quirks.argument(form, parameter) then return false end
  end
  return true
end

--- Takes the parsed definitions, as batching_test.c lays them out.
function plain.learn(catalog)
  for _, block in ipairs(catalog) do
    definitions[block.name] = block
    for index, form in ipairs(block.forms) do
      form.block = block.name
      local quirk = quirks.blocks[block.name] or {}
      if block.code and not block.owner and not quirk.by_hand and can_fill(form) then
        local title = ("%s, form %d"):format(block.name, index)
        recipes[#recipes + 1] = { block = block, form = form, title = title, quirk = quirk }
      end
    end
    for _, modifier in ipairs(block.modifiers) do modifier.block = block.name end
  end
end

--- The forms that no game has held so far.
function plain.unwritten()
  local titles = {}
  for _, recipe in ipairs(recipes) do
    if not recipe.written then titles[#titles + 1] = recipe.title end
  end
  return titles
end

--- The one type that a parameter or result stands for in this game, if there is just one.
local function concrete(game, accepts)
  if accepts == "position" then return game.position end
  if accepts == "rotation" then return game.rotation end
  if accepts == "condition" then return "bool" end
  return game.is_type[accepts] and accepts or nil
end

local function gives(game, recipe, type)
  local result = recipe.quirk.gives or recipe.form.result
  if result == "vector" then return type == "vector2" or type == "vector3" end
  return result == "any" or result == "item" or concrete(game, result) == type
end

--- `open` holds what the form's `vector` and `any` parameters are, this time.
local function argument(scope, form, parameter, open, depth, must_be_block)
  local write, accepts = scope.game.write, parameter.accepts
  local special = quirks.argument(form, parameter)
  if special then return special(scope, depth) end
  if accepts == "kind" then return ("%q"):format(dice.pick(scope.game.kinds)) end
  if accepts == "list" or accepts == "variable" and parameter.name == "list" then
    return write.list(scope, open.any, depth, accepts == "list")
  end
  if accepts == "variable" then return write.target(scope, open.any) end
  local type = concrete(scope.game, accepts) or accepts == "vector" and open.vector or open.any
  if parameter.fixed then return write.literal(scope, type) end
  if must_be_block or accepts == "condition" then return write.block(scope, type, depth) end
  return write.value(scope, type, depth)
end

local function arguments(scope, form, open, depth, block_at)
  local written = {}
  for index, parameter in ipairs(form.parameters) do
    local count = parameter.rest and math.random(index == 1 and 1 or 0, 3) or 1
    if parameter.optional and not parameter.rest and not quirks.needed[parameter.name] and dice.chance(0.4) then
      if not form.options then break end
      count = 0
    end
    for _ = 1, count do
      local text = argument(scope, form, parameter, open, depth, index == block_at)
      if text then written[#written + 1] = form.options and parameter.name .. " = " .. text or text end
    end
  end
  return written
end

local function parenthesised(form, written)
  return (form.options and " { %s }" or "(%s)"):format(table.concat(written, ", "))
end

local function spell(scope, recipe, open, depth)
  local block, form = recipe.block, recipe.form
  recipe.written = true
  if not block.name:find("%w") then
    -- With two literals Lua would do the sum itself.
    local operands = arguments(scope, form, open, depth, math.random(#form.parameters))
    return "(" .. (operands[2] and operands[1] .. " " or "") .. block.name .. " " .. operands[#operands] .. ")"
  end
  local written = arguments(scope, form, open, depth, block.member and 1)
  local text = block.member and table.remove(written, 1) .. "." .. block.member or block.name
  if not block.property then text = text .. parenthesised(form, written) end
  for _, modifier in ipairs(block.modifiers) do
    if can_fill(modifier) and dice.chance(0.3) then
      text = text .. "." .. modifier.name .. parenthesised(modifier, arguments(scope, modifier, open, depth))
    end
  end
  return text
end

--- The recipes that give this type, or with nil the statements.
local function recipes_for(game, type)
  local key = type or "statement"
  if game.recipes[key] then return game.recipes[key] end
  local found = {}
  for index, recipe in ipairs(recipes) do
    local fits = type and recipe.form.result and gives(game, recipe, type) or not type and not recipe.form.result
    if fits and (recipe.quirk.dimensions or game.dimensions) == game.dimensions then
      -- Each game favours a few, so that a short run of seeds holds them all.
      local favour = (index - game.seed) % 25 == 0 and 8 or 1
      found[#found + 1] = { recipe, weight = (recipe.quirk.weight or 1) * favour }
    end
  end
  game.recipes[key] = found
  return found
end

local function choose(scope, type)
  while true do
    local recipe = dice.weighted(recipes_for(scope.game, type))[1]
    local barred = scope.recording and (recipe.quirk.posts or recipe.quirk.travels)
    if not barred and (scope.waits or not recipe.block.waits) then return recipe end
  end
end

function plain.value(scope, type, depth)
  local recipe = choose(scope, type)
  local result = recipe.form.result
  return spell(scope, recipe, {
    vector = result == "vector" and type or recipe.quirk.vector or dice.pick(VECTORS),
    any = (result == "any" or result == "item") and type or scope:any_type(),
  }, depth - 1)
end

function plain.statement(scope)
  local recipe = choose(scope)
  local targets = recipe.quirk.targets
  local type = targets and dice.pick(targets) or scope:any_type()
  local text = spell(scope, recipe, { vector = dice.pick(VECTORS), any = type }, math.random(0, 3))
  if recipe.quirk.posts then text = ("If(Var.stamps.Above(0)).Then(Var.stamps.Decrement(), %s)"):format(text) end
  if not recipe.quirk.only_if then return text end
  return ("If(%s).Then(%s)"):format(recipe.quirk.only_if(scope), text)
end

--- A declaration such as Draw.Circle, with live arguments.
function plain.declaration(scope, name)
  local form = definitions[name].forms[1]
  return name .. parenthesised(form, arguments(scope, form, { any = "number" }, 2))
end

return plain
