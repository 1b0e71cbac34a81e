-- Provide, Inject and Anchor.
local blocks = require "ondo.blocks"
local layout = require "ondo.layout"
local mistakes = require "ondo.mistakes"
local promises = require "ondo.promises"
local wording = require "ondo.wording"

local services = {}

local CIRCLE = "these providers need each other"

---@type table<string, ondo.Source>
local providers = {}

local from_host = blocks.provisions
local COMPONENTS = { vector2 = "xy", vector3 = "xyz", rotation = "xyzw", color = "rgba" }

---@param where ondo.Where
---@param provision string
---@return any value a literal or a record
local function decode(where, provision)
  local type, text = provision:match "^(%w+) (.*)$"
  if type == "text" then return text end
  if type == "bool" then return text == "1" end
  local numbers = {}
  for bits in text:gmatch "%x+" do numbers[#numbers + 1] = string.unpack("d", string.pack("j", tonumber(bits, 16))) end
  if type == "number" then return numbers[1] end
  local components = {}
  for i, number in ipairs(numbers) do components[COMPONENTS[type]:sub(i, i)] = number end
  return blocks.statements(where, components)[layout.ITEMS][1]
end

---@param where ondo.Where
---@param name string
---@return ondo.Source
local function find(where, name)
  if from_host[name] then
    return { name = name, where = where, value = decode(where, from_host[name]), circle = CIRCLE }
  end
  if providers[name] then return providers[name] end
  error(mistakes.raise(where, "nothing provides '%s'%s", name, wording.nearest(name, providers, from_host)))
end

---@param where ondo.Where
---@param name any
---@param ... any
function services.Provide(where, name, ...)
  blocks.check_key(where, "Provide", name)
  local value = ...
  if value == nil or select("#", ...) > 1 then
    mistakes.raise(where, "Provide takes a name and one value; put several blocks in braces")
  end
  if from_host[name] then mistakes.raise(where, "'%s' is already provided by the host", name) end
  if blocks.loading and providers[name] then
    mistakes.raise(where, "'%s' is already provided at %s", name, mistakes.place(providers[name].where))
  end
  local record = blocks.record_of(blocks.build(blocks.specs.Provide, where, nil, name, value))
  providers[name] = { name = name, where = where, value = record[layout.ARGUMENTS][2], circle = CIRCLE }
end

---@param where ondo.Where
---@param name any
---@param ... any
---@return ondo.Block
function services.Inject(where, name, ...)
  blocks.check_key(where, "Inject", name)
  if select("#", ...) > 0 then mistakes.raise(where, "Inject takes only a name") end
  return promises.watch(promises.make(where, name, function() return find(where, name) end))
end

---@param where ondo.Where
---@param name any
---@param ... any
---@return ondo.Block
function services.Anchor(where, name, ...)
  blocks.check_key(where, "Anchor", name)
  if select("#", ...) > 0 then mistakes.raise(where, "Anchor takes only a name; point it with .Set in a handler") end
  local anchor = blocks.build(blocks.specs.Anchor, where, nil, name)
  services.Provide(where, name, anchor)
  return anchor
end

return services
