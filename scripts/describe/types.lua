-- The language server's types for those of the block definitions.
local types = {}

local VECTOR = "block.Vector|call.Vector"
local OBJECT = "block.Object|call.Object"

---For each type: what may be passed, the class of a result, and a result's type inside `Call`.
---@type table<string, string[]>
local TYPES = {
  number = { "number|block.Number", "block.Number", "number" },
  bool = { "boolean|block.Bool", "block.Bool", "boolean" },
  condition = { "block.Bool" },
  text = { "string|block.Text", "block.Text", "string" },
  vector = { VECTOR, "block.Vector", "call.Vector" },
  rotation = { "number|block.Number", "block.Rotation", "any" },
  color = { "string|block.Color|block.Text", "block.Color", "table" },
  object = { OBJECT, "block.Object", "call.Object" },
  any = { "block.Operand", "block.Any", "any" },
  list = { "block.List", "block.List", "any[]" },
  variable = { "block.Variable" },
  name = { "string" },
  blocks = { "block.Statement" },
  table = { "table" },
  ["function"] = { "function" },
}
for like, same in pairs { vector = "vector2 vector3 position", any = "value item", name = "kind" } do
  for name in same:gmatch "%S+" do TYPES[name] = TYPES[like] end
end

---What a block reads for itself, by the parameter's name, with the block's in front where that matters.
local PARAMETERS = {
  ["Script body"] = "string|fun(data: any)",
  ["Call function"] = "fun(self: call.Object, ...: any): any",
  ["Tween target"] = "block.Variable|block.Vector|block.Rotation",
  ["ForEach source"] = "string|block.List",
  ["Data.Load type"] = "string|table",
  ["Data.Type implements"] = "string|string[]",
  ["Body ignores"] = "string|string[]",
  ["Menu items"] = "string|block.Declaration",
  ["Action.Rule actions"] = "string|string[]",
  ["Action.Rule other"] = "string|string[]",
  ["Action.Rule more"] = "string|string[]",
  ["Tween easing"] = "block.Easing",
  bindings = "string|table",
  machine = "block.StateMachine|block.PriorityMachine",
  node = "block.Node",
  nodes = "block.Node",
}

---Results that a form has no word for.
local RESULTS = {
  Anchor = "block.Variable",
  Inject = "any",
  ["Data.Load"] = "any",
  Routine = "block.Callback",
  Callback = "block.Callback",
  [":Bind"] = "block.Callback",
}

---@param block describe.Block
---@param parameter describe.Parameter
---@return string
function types.of_parameter(block, parameter)
  local known = PARAMETERS[block.name .. " " .. parameter.name]
  if parameter.accepts == "lua" then return known or PARAMETERS[parameter.name] or "any" end
  return known or TYPES[parameter.accepts][1]
end

---The class of the values that have a method, from its first parameter.
---@param receiver describe.Parameter
---@return string
function types.of_receiver(receiver)
  if receiver.accepts == "lua" then return assert(receiver.name == "callback" and "block.Callback") end
  if receiver.accepts == "any" then return "block.Value" end
  return TYPES[receiver.accepts][2] or TYPES[receiver.accepts][1]
end

---@param block describe.Block
---@param form describe.Form
---@return string
function types.of_result(block, form)
  if RESULTS[block.name] then return RESULTS[block.name] end
  if form.result == "any" and block.property then return "block.Variable" end
  if form.result then return TYPES[form.result][2] end
  if block.name:find "^Tree%." and block.name ~= "Tree.Fail" then return "block.Node" end
  if block.named then return "block.Text" end
  return block.code and "block.Statement" or block.event and "block.Event" or "block.Declaration"
end

---@param form describe.Form
---@return string? nil for a statement
function types.of_plain_result(form) return form.result and TYPES[form.result][3] end

return types
