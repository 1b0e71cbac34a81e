-- Data.Type and Data.Load.
local blocks = require "ondo.blocks"
local files = require "ondo.files"
local mistakes = require "ondo.mistakes"
local native = require "ondo.native"
local ordered = require "ondo.ordered"
local reader = require "ondo.reader"
local schema = require "ondo.schema"
local types = require "ondo.types"

local data = {}

---@type table<string, ondo.Slot>
local loaded = {}

---@param where ondo.Where
---@param name any
---@param options any
function data.Type(where, name, options)
  if not blocks.loading then mistakes.raise(where, "a type cannot be declared while the game runs") end
  types.declare(where, name, options)
end

---@param where ondo.Where
---@param name string
---@return string
local function read(where, name)
  return files.read(where, name) or error(mistakes.raise(where, "the game has no file '%s'", name))
end

---@param where ondo.Where
---@param name any
---@param type any
---@return any
function data.Load(where, name, type)
  blocks.check_key(where, "Data.Load", name)
  local slot = types.slot(where, "what " .. name .. " holds", type)
  local text = read(where, name)
  name = name:gsub("^%./", "")
  local file = mistakes.register(name, "")
  local json, problem, line = native.decode(text, reader.ARRAY, reader.OBJECT, reader.NULL)
  if not json then mistakes.raise(mistakes.line_of(file, line or 0), "this is not JSON: %s", problem) end
  loaded[name] = slot
  return reader.read({ where = file, file = name, text = "", depth = 0, prefix = "" }, json, slot)
end

---Also those that no file has needed.
local function check_defaults()
  for _, each in ordered.pairs(types.declared) do
    for name, field in ordered.pairs(each.fields) do
      local path = { where = field.where, file = each.name, text = name, depth = 1, prefix = "" }
      if field.default ~= nil then reader.read_default(path, field) end
    end
  end
end

-- First, since a default may hold promises.
table.insert(blocks.finishers, 1, function()
  check_defaults()
  blocks.build(blocks.specs["Data.Schema"], 0, nil, schema.write(loaded))
end)

return data
