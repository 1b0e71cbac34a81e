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

---@param space ondo.Namespace
---@param key any
---@return any
local function look_up(space, key)
  local where, child, keyed = mistakes.place_of(key), space.children[key], space.children["*"]
  if keyed then return blocks.build(keyed.spec, where, nil, blocks.check_key(where, space.title, key)) end
  if child and child.spec and child.spec.property then return blocks.build(child.spec, where) end
  if child then return child.value end
  if not next(space.children) then
    mistakes.raise(where, "%s must be called before .%s, as in %s(...).%s", space.title, key, space.title, key)
  end
  local names = {}
  for name in pairs(space.children) do names[name] = true end
  for name in next, space.value do names[name] = true end
  mistakes.raise(where, "%s has no .%s%s", space.title, key, native.suggest(tostring(key), names))
end

---@param space ondo.Namespace
---@param key any
---@param value any
local function assign(space, key, value)
  local where, declaration = native.here(), space.children["*="]
  if declaration then
    blocks.build(declaration.spec, where, nil, blocks.check_key(where, space.title, key), value)
  elseif space.children[key] or space.children["*"] then
    mistakes.raise(where, "%s.%s cannot be assigned", space.title, key)
  else
    rawset(space.value, key, value)
  end
end

---@param space ondo.Namespace
---@param where ondo.Where
---@param ... any
---@return any
local function call(space, where, ...)
  if space.parent and rawequal((...), space.parent) then return call(space, where, select(2, ...)) end
  if space.call then return space.call(where, ...) end
  if not space.spec then mistakes.raise(where, "%s cannot be called by itself; a name must follow it", space.title) end
  return blocks.build(space.spec, where, nil, ...)
end

---@param title string
---@param parent ondo.Namespace?
---@return ondo.Namespace
local function new_namespace(title, parent)
  local space = { title = title, children = {}, parent = parent and parent.value, value = {} }
  local meta = {
    __index = function(_, key) return look_up(space, key) end,
    __newindex = function(_, key, value) assign(space, key, value) end,
    __call = native.located(function(where, _, ...) return call(space, where, ...) end),
  }
  blocks.stand_ins[meta] = function(_, where)
    if space.spec then mistakes.raise(where, "%s needs its parentheses: %s(...)", title, title) end
    error(mistakes.raise(where, "%s is not a block by itself; a name must follow it", title))
  end
  setmetatable(space.value, meta)
  return space
end

---The namespace of a dotted name, made if need be.
---@param name string
---@return ondo.Namespace
function namespaces.find(name)
  local space
  for step in name:gmatch "[^.]+" do
    local siblings = space and space.children or roots
    siblings[step] = siblings[step] or new_namespace(space and space.title .. "." .. step or step, space)
    space = siblings[step]
  end
  return space
end

for name, spec in pairs(blocks.specs) do
  if name:match "^%u" and not spec.hidden then namespaces.find(name).spec = spec end
end

---@param globals table<string, any>
function namespaces.install(globals)
  for name, space in pairs(roots) do globals[name] = space.value end
end

return namespaces
