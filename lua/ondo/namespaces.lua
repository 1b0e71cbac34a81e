-- The names that authors write, such as `Wait`, `Transform.Move` and `Var.hp`, made from the block definitions.
local blocks = require "ondo.blocks"
local mistakes = require "ondo.mistakes"
local native = require "ondo.native"

---One step of a dotted name.
---@class ondo.Namespace
---@field title string
---@field children table<string, ondo.Namespace>
---@field spec ondo.Spec? of the block with just this name
---@field call? fun(where: ondo.Where, ...): any in place of building that block
---@field parent table? what comes before the dot
---@field value table what the author sees

local namespaces = {}

---@type table<string, ondo.Namespace>
local roots = {}

---By what the author sees.
---@type table<table, ondo.Namespace>
local spaces = {}

---@param owner table
---@param key any
---@return any
local function look_up(owner, key)
  local space = spaces[owner]
  local child, keyed = space.children[key], space.children["*"]
  if child and not keyed and not (child.spec and child.spec.property) then return child.value end
  local where = mistakes.place_of(key)
  if keyed then return blocks.build(keyed.spec, where, nil, blocks.check_key(where, space.title, key)) end
  if child then return blocks.build(child.spec, where) end
  if space.title == "Color" then
    mistakes.raise(where, 'Color has no .%s; write a color as text, such as "red" or "#f00", or as Color(r, g, b)', key)
  elseif not next(space.children) then
    mistakes.raise(where, "%s must be called before .%s, as in %s(...).%s", space.title, key, space.title, key)
  end
  local names = {}
  for name in pairs(space.children) do names[name] = true end
  for name in next, space.value do names[name] = true end
  local advice = require("ondo.advice").on_unknown(space.title, tostring(key), names)
  mistakes.raise(where, "%s has no .%s%s", space.title, key, advice)
end

---@param owner table
---@param key any
---@param value any
local function assign(owner, key, value)
  local space = spaces[owner]
  local where, declaration = native.here(), space.children["*="]
  if declaration then
    blocks.build(declaration.spec, where, nil, blocks.check_key(where, space.title, key), value)
  elseif space.children[key] or space.children["*"] then
    mistakes.raise(where, "%s.%s cannot be assigned", space.title, key)
  else
    rawset(space.value, key, value)
  end
end

---@param where ondo.Where
---@param owner table
---@param ... any
---@return any
local function call(where, owner, ...)
  local space = spaces[owner]
  if space.parent and rawequal((...), space.parent) then return call(where, owner, select(2, ...)) end
  if space.call then return space.call(where, ...) end
  if not space.spec then mistakes.raise(where, "%s cannot be called by itself; a name must follow it", space.title) end
  return blocks.build(space.spec, where, nil, ...)
end

local Namespace = {
  __index = look_up,
  __newindex = assign,
  __call = native.located(call),
}

blocks.stand_ins[Namespace] = function(value, where)
  local space = spaces[value]
  if space.spec then mistakes.raise(where, "%s needs its parentheses: %s(...)", space.title, space.title) end
  error(mistakes.raise(where, "%s is not a block by itself; a name must follow it", space.title))
end

---@param title string
---@param parent ondo.Namespace?
---@return ondo.Namespace
local function new_namespace(title, parent)
  local value = setmetatable({}, Namespace)
  -- Room for `spec` from the start: a table that grows is slow.
  spaces[value] = { title = title, children = {}, parent = parent and parent.value, value = value, spec = nil }
  return spaces[value]
end

---The namespace of a dotted name, made if need be.
---@param name string
---@return ondo.Namespace
function namespaces.find(name)
  local space, at = nil, 1
  while at <= #name do
    local dot = name:find(".", at, true) or #name + 1
    local siblings, step = space and space.children or roots, name:sub(at, dot - 1)
    space = siblings[step] or new_namespace(name:sub(1, dot - 1), space)
    siblings[step], at = space, dot + 1
  end
  return space --[[@as ondo.Namespace]]
end

for name, spec in pairs(blocks.specs) do
  if name:match "^%u" and not spec.hidden then namespaces.find(name).spec = spec end
end

---@param globals table<string, any>
function namespaces.install(globals)
  for name, space in pairs(roots) do globals[name] = space.value end
end

return namespaces
