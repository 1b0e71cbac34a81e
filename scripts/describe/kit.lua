-- Writes the language server's definitions of a kit from its own annotations: the public functions without their
-- bodies, and the types that those lead to.

local HEADER = [[
---@meta ondo.kits.%s
-- Made by Ondo from the kit's source. An edit here is lost when it is made again.
]]

---@param read fun(path: string): string
---@param name string
---@param modules string[]
---@return string
return function(read, name, modules)
  local title, prefix = name:gsub("^%l", string.upper), "ondo." .. name
  local declarations, order, functions = {}, {}, {}
  for _, module in ipairs(modules) do
    local comment = ""
    for line in read(("lua/ondo/kits/%s/%s.lua"):format(name, module)):gmatch "([^\n]*)\n" do
      if line:find "^%-%-%-" then
        comment = comment .. (line:find "^%-%-%-@field package " and "" or line .. "\n")
      else
        local type = comment:match "%-@class ([%w.]+)" or comment:match "%-@alias ([%w.]+)"
        local head = line:match("^function " .. title .. "%.%w+%(.-%)")
        if type then declarations[type], order[#order + 1] = comment, type end
        if head then functions[#functions + 1] = comment .. head .. " end\n" end
        comment = ""
      end
    end
  end

  local needed = {}
  local function follow(text)
    for type in text:gmatch(prefix .. "%.%w+") do
      if not needed[type] then
        needed[type] = true
        follow(assert(declarations[type], type .. " is not declared"))
      end
    end
  end
  follow(table.concat(functions))

  local parts = { HEADER:format(name) }
  for _, type in ipairs(order) do parts[#parts + 1] = needed[type] and declarations[type] or nil end
  parts[#parts + 1] = ("%slocal %s = {}\n"):format(declarations[prefix], title)
  return ("%s\n%s\nreturn %s\n"):format(table.concat(parts, "\n"), table.concat(functions, "\n"), title)
end
