-- Writes docs/reference.md.
local catalog = require "catalog"

local INTRODUCTION = [[
# Block reference

Every block, made from the definitions that the compiler checks games against. [Scripting](scripting.md) and the other
pages explain how they work together.

A form with `-> type` is a value; a plain one is a statement, for a list of blocks. A *declaration* takes effect by
being written. An *event* becomes a handler with `.Do(blocks)`, after `.Restart()` or `.SkipWhileBusy()` if you like.
`When.*` events are heard during a pause too. Links may follow a block, as in `Wait(1).Unscaled()`.

`x?` may be left out, `x = 1` has that default, `x...` takes the remaining arguments, and braces hold named options. A
`fixed` argument must be known at load; others may be live values. `Game.Arg.NAME` is no block, but the Lua value
of `--set NAME=VALUE`.

| Type | Is |
| --- | --- |
| `number` `bool` `text` `vector2` `vector3` `color` `object` | A value of that type, or a Lua literal for one |
| `position`, `rotation` | A Vector2 and degrees in 2D; a Vector3 and a `Rotation` or a yaw in 3D |
| `condition` | A bool, but not a plain Lua one |
| `vector`, `any` | Either vector; any type but a list. All of one form are of the same type. |
| `value` | Anything that can be shown |
| `list`, `item` | A list, and a value of the type of its items |
| `variable` | Somewhere to write, such as `Var.hp` or `Var.velocity.x` |
| `name`, `kind` | Text that is written in the script; a kind is a script's name or a tag |
| `blocks` | Statements, and arrays of them |
| `table`, `function` | Lua's own |
| none | What the description says |
]]

---@param parameter describe.Parameter
---@return string
local function write_parameter(parameter)
  local default = parameter.default and (" = %g"):format(parameter.default)
  local suffix = parameter.rest and "..." or parameter.optional and not default and "?" or ""
  local type = (parameter.fixed and "fixed " or "") .. parameter.accepts
  return parameter.name .. suffix .. (type == "lua" and "" or ": " .. type) .. (default or "")
end

---@param block describe.Block
---@param form describe.Form
---@return string
local function write_arguments(block, form)
  local words = {}
  for _, parameter in ipairs(catalog.written(block, form)) do
    if not parameter.option then words[#words + 1] = write_parameter(parameter) end
  end
  if form.options and not words[1] then return " { options }" end
  if form.options then words[#words + 1] = "{ options }" end
  return "(" .. table.concat(words, ", ") .. ")"
end

---@param block describe.Block
---@param form describe.Form
---@return string
local function write_form(block, form)
  local result, first, second = form.result and " -> " .. form.result or "", form.parameters[1], form.parameters[2]
  if catalog.is_operator(block) then
    return (second and ("%s %s %s"):format(first.accepts, block.name, second.accepts) or "-" .. first.accepts) .. result
  end
  local name = block.name
  if block.member then name = (first.accepts == "lua" and first.name or first.accepts) .. "." .. block.member end
  if block.owner then name = ("%s(...).%s"):format(block.owner, block.member) end
  name = name:gsub("%.%*=", ".NAME = default"):gsub("%.%*", ".NAME")
  return name .. (catalog.is_called(block) and write_arguments(block, form) or "") .. result
end

---@param block describe.Block
---@return string
local function write_row(block)
  local forms, links, options = {}, {}, {}
  for i, form in ipairs(block.forms) do
    forms[i] = "`" .. write_form(block, form) .. "`"
    for _, parameter in ipairs(form.parameters) do
      options[#options + 1] = parameter.option and "`" .. write_parameter(parameter) .. "`" or nil
    end
  end
  for _, link in ipairs(block.modifiers) do
    if not (block.event and catalog.OF_EVENTS[link.name]) then
      local doc = catalog.describe_link(block, link.name)
      links[#links + 1] = ("`.%s%s` %s"):format(link.name, write_arguments(block, link), doc)
    end
  end
  local role = block.event and "*Event.* " or block.code and "" or "*Declaration.* "
  local meaning = { role .. catalog.describe(block):gsub("[*|<]", "\\%0") }
  meaning[#meaning + 1] = options[1] and "Options: " .. table.concat(options, ", ")
  meaning[#meaning + 1] = links[1] and table.concat(links, "<br>")
  return ("| %s | %s |"):format(table.concat(forms, "<br>"), table.concat(meaning, "<br>"))
end

---@param blocks describe.Block[]
---@param easings string[]
---@return string
return function(blocks, easings)
  local contents, lines, family = {}, {}, nil
  for _, block in ipairs(blocks) do
    if block.family ~= family then
      family = block.family
      contents[#contents + 1] = ("[%s](#%s)"):format(family, family:lower():gsub(",", ""):gsub(" ", "-"))
      lines[#lines + 1] = ("\n## %s\n\n| Block | Meaning |\n| --- | --- |"):format(family)
    end
    lines[#lines + 1] = write_row(block)
    if block.name == "Tween" then lines[#lines + 1] = "\nThe easings are `" .. table.concat(easings, "`, `") .. "`." end
  end
  return ("%s\n%s\n%s\n"):format(INTRODUCTION, table.concat(contents, " · "), table.concat(lines, "\n"))
end
