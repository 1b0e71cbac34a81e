-- Writes the language server's definitions of the blocks. editor/values.lua has the classes that they build on.
local catalog = require "catalog"
local types = require "types"

local HEADER = [[
---@meta _
-- Made by Ondo from its block definitions. An edit here is lost when it is made again.
]]

local OPERATORS = { ["+"] = "add", ["-"] = "sub", ["*"] = "mul", ["/"] = "div", ["%"] = "mod", ["//"] = "idiv",
  ["^"] = "pow" }
local RENAMED = { ["function"] = "fn" }

---Values of these classes may be of any type, so they have the operators of all.
local UNTYPED = { ["block.Any"] = true, ["block.Variable"] = true, ["block.Change"] = true }

---The classes that stand for those of blocks inside `Call`, where their methods run at once.
local PLAIN = { ["block.Object"] = "call.Object", ["block.Vector"] = "call.Vector" }

---A class or a namespace, as it is written out.
---@class describe.Table
---@field class string
---@field global string? of a namespace
---@field doc string?
---@field keyed string? the type of any name that follows it
---@field parents string[]
---@field notes string[] the lines of its annotation
---@field members string[]

---@type describe.Table[], table<string, describe.Table>
local tables, by_class = {}, {}

---@param class string
---@param parents string[]?
---@return describe.Table
local function need_class(class, parents)
  if not by_class[class] then
    by_class[class] = { class = class, parents = parents or {}, notes = {}, members = {} }
    tables[#tables + 1] = by_class[class]
  end
  return by_class[class]
end

---@param name string
---@return describe.Table
local function need_namespace(name)
  local outer = name:match "(.+)%."
  if outer then need_namespace(outer) end
  local namespace = need_class("blocks." .. name)
  namespace.global = name
  return namespace
end

---@param list string[]
---@param line string
local function add_once(list, line)
  for _, other in ipairs(list) do
    if other == line then return end
  end
  list[#list + 1] = line
end

-- Functions

---@class describe.Signature
---@field [integer] { name: string, type: string, default: number? }
---@field result string?

---@param block describe.Block
---@param form describe.Form
---@return { name: string, type: string }
local function options_of(block, form)
  local class, required = need_class("options." .. block.name), false
  for _, option in ipairs(form.parameters) do
    if option.option then
      local key = option.rest and "[integer]" or option.name .. (option.optional and "?" or "")
      add_once(class.notes, ("---@field %s %s"):format(key, types.of_parameter(block, option)))
      required = required or not option.optional
    end
  end
  return { name = required and "options" or "options?", type = class.class }
end

---@param block describe.Block
---@param form describe.Form
---@param result string?
---@return describe.Signature
local function signature_of(block, form, result)
  local signature = { result = result }
  for _, parameter in ipairs(catalog.written(block, form)) do
    if not parameter.option then
      local name = (RENAMED[parameter.name] or parameter.name) .. (parameter.optional and "?" or "")
      signature[#signature + 1] = {
        name = parameter.rest and "..." or name,
        type = types.of_parameter(block, parameter),
        default = parameter.default,
      }
    end
  end
  if form.options then signature[#signature + 1] = options_of(block, form) end
  return signature
end

---@param signature describe.Signature
---@return string
local function as_overload(signature)
  local parameters = {}
  for i, parameter in ipairs(signature) do parameters[i] = parameter.name .. ": " .. parameter.type end
  local result = signature.result and ": " .. signature.result or ""
  return ("---@overload fun(%s)%s"):format(table.concat(parameters, ", "), result)
end

---@param path string
---@param doc string
---@param signatures describe.Signature[]
---@param must_be_used boolean
---@return string
local function write_function(path, doc, signatures, must_be_used)
  local lines, names, first = { "---" .. doc }, {}, signatures[1]
  for i, parameter in ipairs(first) do
    local default = parameter.default and (" %g by default"):format(parameter.default) or ""
    lines[#lines + 1] = ("---@param %s %s%s"):format(parameter.name, parameter.type, default)
    names[i] = parameter.name:gsub("?", "")
  end
  if first.result then lines[#lines + 1] = "---@return " .. first.result end
  for _, signature in ipairs(signatures) do
    if as_overload(signature) ~= as_overload(first) then add_once(lines, as_overload(signature)) end
  end
  if must_be_used then lines[#lines + 1] = "---@nodiscard" end
  lines[#lines + 1] = ("function %s(%s) end"):format(path, table.concat(names, ", "))
  return table.concat(lines, "\n")
end

-- Chains

---@type table<string, boolean>
local owners = {}

---@param block describe.Block
---@return string
local function class_name(block) return "block." .. block.name:gsub("^:", ""):gsub(":", ".") end

---@param block describe.Block
---@param class describe.Table
local function add_links(block, class)
  for _, forms in ipairs(catalog.by_name(block.modifiers)) do
    local name, signatures = forms[1].name, {}
    local ends = block.event and name == "Do"
    for i, form in ipairs(forms) do signatures[i] = signature_of(block, form, not ends and class.class or nil) end
    local doc = catalog.describe_link(block, name)
    table.insert(class.members, write_function("_." .. name, doc, signatures, block.code or block.event and not ends))
  end
end

---The class that a block gives if more can follow it than follows its type.
---@param block describe.Block
---@return string?
local function own_class(block)
  if not (block.modifiers[1] or owners[block.name]) then return nil end
  local class = need_class(class_name(block))
  if not class.parents[1] then
    for _, form in ipairs(block.forms) do add_once(class.parents, types.of_result(block, form)) end
    add_links(block, class)
  end
  return class.class
end

---@param block describe.Block
---@param forms describe.Form[]
---@return describe.Signature[]
local function signatures_of(block, forms)
  local signatures, own = {}, own_class(block)
  for i, form in ipairs(forms) do signatures[i] = signature_of(block, form, own or types.of_result(block, form)) end
  return signatures
end

-- Methods

---@param class string
---@param block describe.Block
---@param signatures describe.Signature[]
local function add_member(class, block, signatures)
  local owner, doc = need_class(class), catalog.describe(block)
  local keyed = block.member:match "(.+)%.%*"
  if catalog.is_called(block) then
    local must_be_used = block.code and signatures[1].result ~= nil and not class:find "^call%."
    table.insert(owner.members, write_function("_." .. block.member, doc, signatures, must_be_used))
  else
    local type = (keyed and "table<string, %s>" or "%s"):format(signatures[1].result)
    -- Not a @field, which the server would want of each table that stands for such a value.
    table.insert(owner.members, ("---%s\n---@type %s\n_.%s = nil"):format(doc, type, keyed or block.member))
  end
end

---@param class string
---@param block describe.Block
---@param forms describe.Form[]
local function add_plain_member(class, block, forms)
  local signatures = {}
  for i, form in ipairs(forms) do signatures[i] = signature_of(block, form, types.of_plain_result(form)) end
  add_member(class, block, signatures)
end

---@param block describe.Block
local function add_value_method(block)
  local classes, forms_of = {}, {}
  for _, form in ipairs(block.forms) do
    local class = types.of_receiver(form.parameters[1])
    add_once(classes, class)
    forms_of[class] = forms_of[class] or {}
    table.insert(forms_of[class], form)
  end
  for _, class in ipairs(classes) do
    local signatures = signatures_of(block, forms_of[class])
    -- `Var.hp.Add(1)` is a statement and a value.
    if class == "block.Variable" and classes[2] then signatures[1].result = "block.Change" end
    add_member(class, block, signatures)
    if PLAIN[class] and not block.property then add_plain_member(PLAIN[class], block, forms_of[class]) end
    if block.property and class == "block.Vector" then
      add_member("block.Variable", block, { { result = "block.Variable" } })
    end
  end
  if classes[2] then
    add_member("block.Any", block, { { { name = "b", type = "block.Operand" }, result = "block.Any" } })
  end
end

-- Operators

---The server looks for operators in a class itself and not in its parents, so each class lists them.
---@param class describe.Table
---@param type string the class of its values
---@param block describe.Block
local function add_operator(class, type, block)
  local event, binary, results = OPERATORS[block.name], {}, {}
  for _, form in ipairs(block.forms) do
    local result = UNTYPED[type] and "block.Any" or types.of_result(block, form)
    if UNTYPED[type] or types.of_receiver(form.parameters[1]) == type then
      if form.parameters[2] then
        add_once(results, result)
        local operand = types.of_parameter(block, form.parameters[2])
        add_once(binary, ("---@operator %s(%s): %s"):format(event, operand, result))
      else
        add_once(class.notes, "---@operator unm: " .. result)
      end
    end
  end
  if results[2] then
    table.insert(binary, 1, ("---@operator %s(block.Any): block.Any"):format(event))
  else
    binary = { results[1] and ("---@operator %s: %s"):format(event, results[1]) }
  end
  table.move(binary, 1, #binary, #class.notes + 1, class.notes)
end

---@param operators describe.Block[]
local function add_operators(operators)
  for _, class in ipairs(tables) do
    local type = class.class == "block.Rotation" and "block.Number" or class.parents[#class.parents] or class.class
    for _, block in ipairs(operators) do add_operator(class, type, block) end
  end
end

-- Names

---@param block describe.Block
---@param namespaces table<string, boolean>
local function add_named(block, namespaces)
  local outer, last = block.name:match "^(.-)%.?([^.]+)$"
  local doc, signatures = catalog.describe(block), signatures_of(block, block.forms)
  if last == "*=" then return end
  if last == "*" then
    need_namespace(outer).doc, need_namespace(outer).keyed = doc, signatures[1].result
  elseif not catalog.is_called(block) then
    table.insert(need_namespace(outer).notes, ("---@field %s %s # %s"):format(last, signatures[1].result, doc))
  elseif namespaces[block.name] then
    local namespace = need_namespace(block.name)
    namespace.doc = doc
    for _, signature in ipairs(signatures) do table.insert(namespace.notes, as_overload(signature)) end
  else
    local must_be_used = block.event or block.code and block.name ~= "Routine" and block.name ~= "Anchor"
    local owner = outer == "" and need_class "_G" or need_namespace(outer)
    table.insert(owner.members, write_function(block.name, doc, signatures, must_be_used))
  end
end

---@param written describe.Table
---@return string
local function write_table(written)
  local members = table.concat(written.members, "\n\n")
  if written.class == "_G" then return members end
  local lines = { written.doc and "---" .. written.doc }
  -- The second entry lets anything be assigned under a name that is computed.
  if written.keyed then
    return ("%s\n---@type { [string]: %s, [block.Name]: any }\n%s = {}"):format(lines[1], written.keyed, written.global)
  end
  local parents = written.parents[1] and ": " .. table.concat(written.parents, ", ") or ""
  lines[#lines + 1] = "---@class " .. written.class .. parents
  table.move(written.notes, 1, #written.notes, #lines + 1, lines)
  if written.global then lines[#lines + 1] = written.global .. " = {}" end
  if members == "" then return table.concat(lines, "\n") end
  if written.global then return table.concat(lines, "\n") .. "\n\n" .. members end
  -- Each in a scope of its own, since a file can have only 200 locals.
  return ("do\n%s\nlocal _ = {}\n\n%s\nend"):format(table.concat(lines, "\n"), members)
end

---@param blocks describe.Block[]
---@param easings string[]
---@return string
return function(blocks, easings)
  local namespaces, operators = {}, {}
  for _, block in ipairs(blocks) do
    if block.owner then owners[block.owner] = true end
    if not block.member then namespaces[block.name:match "(.+)%." or ""] = true end
    if block.name:find "%..+%." then namespaces[block.name:match "^%w+"] = true end
  end
  for _, block in ipairs(blocks) do
    if block.owner then
      add_member("block." .. block.owner, block, signatures_of(block, block.forms))
    elseif block.member then
      add_value_method(block)
    elseif catalog.is_operator(block) then
      operators[#operators + 1] = block
    else
      add_named(block, namespaces)
    end
  end
  need_class "block.Change"
  need_class "block.Rotation"
  add_operators(operators)

  local parts = { HEADER .. '\n---@alias block.Easing\n---| "' .. table.concat(easings, '"\n---| "') .. '"' }
  for _, written in ipairs(tables) do parts[#parts + 1] = write_table(written) end
  return table.concat(parts, "\n\n") .. "\n"
end
