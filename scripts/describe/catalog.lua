-- The block definitions as catalog.c gives them, and what both the reference and the editor's definitions ask of them.

---@class describe.Parameter
---@field name string
---@field accepts string a type of block.h
---@field fixed boolean
---@field optional boolean
---@field rest boolean
---@field option boolean it is given by name, in a last table
---@field default number?

---@class describe.Form
---@field name string of a modifier
---@field result string? nil unless it is a value
---@field options boolean
---@field parameters describe.Parameter[]

---@class describe.Block
---@field name string
---@field owner string?
---@field member string? of a method, whose first parameter is its receiver
---@field family string
---@field doc string
---@field chain_doc string?
---@field home string?
---@field code boolean
---@field event boolean
---@field property boolean
---@field waits boolean
---@field named boolean
---@field precious boolean
---@field forms describe.Form[]
---@field modifiers describe.Form[]

local catalog = {}

---Ondo's own Lua fills these in.
local UNWRITTEN = { ["Inject provided"] = true, ["Callback found"] = true }

---The parameters that an author writes in the parentheses.
---@param block describe.Block
---@param form describe.Form
---@return describe.Parameter[]
function catalog.written(block, form)
  local written = {}
  for i, parameter in ipairs(form.parameters) do
    local is_receiver = i == 1 and block.member and form.name == ""
    local is_key = block.name:find "%*" and parameter.accepts == "name"
    if not (is_receiver or is_key or UNWRITTEN[block.name .. " " .. parameter.name]) then
      written[#written + 1] = parameter
    end
  end
  return written
end

---@param block describe.Block
---@return boolean
function catalog.is_called(block)
  return not block.name:find "%*" and (not block.property or #catalog.written(block, block.forms[1]) > 0)
end

---@param block describe.Block
---@return boolean
function catalog.is_operator(block) return not block.name:find "%a" end

---Its line of documentation, and what its flags say.
---@param block describe.Block
---@return string
function catalog.describe(block)
  assert(block.doc, block.name .. " has no .doc")
  local sentences = { block.doc }
  local function add(holds, sentence) sentences[#sentences + 1] = holds and sentence or nil end
  add(block.home, ("It belongs in %s."):format(block.home))
  add(block.waits and not block.doc:lower():find "waits", "It waits.")
  add(block.precious, "A handler that waits needs .Restart() or .SkipWhileBusy().")
  return table.concat(sentences, " ")
end

---The links that every event has.
catalog.OF_EVENTS = {
  Do = "The blocks that the handler runs.",
  Restart = "A new event drops a run that is waiting, and starts again.",
  SkipWhileBusy = "Events that come while a run is waiting are skipped.",
}

---@param block describe.Block
---@param name string
---@return string
function catalog.describe_link(block, name)
  if block.event and catalog.OF_EVENTS[name] then return catalog.OF_EVENTS[name] end
  local doc = ("\n" .. (block.chain_doc or "")):match("\n" .. name .. ": ([^\n]+)")
  return doc or error(("%s has no line for %s in its .chain_doc"):format(block.name, name), 0)
end

---Forms of one name, which are overloads, in the order written.
---@param modifiers describe.Form[]
---@return describe.Form[][]
function catalog.by_name(modifiers)
  local groups, named = {}, {}
  for _, form in ipairs(modifiers) do
    if not named[form.name] then
      named[form.name] = {}
      groups[#groups + 1] = named[form.name]
    end
    table.insert(named[form.name], form)
  end
  return groups
end

return catalog
