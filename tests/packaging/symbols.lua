-- Reads the symbols of libraries.
local symbols = {}

local function quote(word) return "'" .. word:gsub("'", [['\'']]) .. "'" end

--- The global symbols that an archive defines, or that a shared library exports, in order.
function symbols.of(path)
  local table_read = path:find("%.a$") and "--extern-only" or "--dynamic"
  local pipe = assert(io.popen(("nm --defined-only %s %s"):format(table_read, quote(path))))
  local names = {}
  for name in pipe:read("a"):gmatch("%x+ %a (%S+)\n") do names[#names + 1] = name end
  assert(pipe:close() and #names > 0, "cannot read the symbols of " .. path)
  table.sort(names)
  return names
end

--- The lines of symbols.txt for these shared libraries.
function symbols.listing(paths)
  local lines = {}
  for _, path in ipairs(paths) do
    local library = path:match("([^/]+%.so)[%.%d]*$")
    for _, name in ipairs(symbols.of(path)) do lines[#lines + 1] = library .. " " .. name end
  end
  table.sort(lines)
  return lines
end

return symbols
