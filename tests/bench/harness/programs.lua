-- Runs the programs that are measured. compare.lua sets `bench` and `build` to those two folders.
local programs = { bench = "", build = "" }

---@param words any[]
---@return string
local function command(words)
  local quoted = {}
  for i, word in ipairs(words) do quoted[i] = "'" .. tostring(word):gsub("'", [['\'']]) .. "'" end
  return table.concat(quoted, " ")
end

---@param words any[]
---@return string
function programs.output(words)
  local pipe = assert(io.popen(command(words)))
  local output = pipe:read("a")
  if not pipe:close() then error("this failed: " .. table.concat(words, " "), 0) end
  return output
end

---@param name string of a C file here
---@return string
function programs.built(name) return programs.build .. "/tests/bench/" .. name end

---@param name string
---@return string
function programs.game(name) return ("%s/games/%s.lua"):format(programs.bench, name) end

--- Runs a program that prints its own figures.
---@param words any[]
function programs.show(words)
  if not os.execute(command(words)) then error("this failed: " .. table.concat(words, " "), 0) end
end

--- Runs a program that prints a checksum.
---@param words any[]
---@return number seconds of processor time
---@return number checksum
function programs.time(words)
  local checksum, seconds = programs.output { programs.built("cputime"), table.unpack(words) }:match("^(%S+)%s+(%S+)")
  return assert(tonumber(seconds)), assert(tonumber(checksum))
end

---@class Probed as probe.c describes them
---@field load number
---@field ticks number
---@field bytes integer
---@field tick number[]
---@field log any[] numbers, where they read as such

---@param game string
---@param ticks integer
---@param settings table<string, any>
---@return Probed
function programs.probe(game, ticks, settings)
  local words, found = { programs.built("probe"), programs.game(game), ticks }, { tick = {}, log = {} }
  for name, value in pairs(settings) do words[#words + 1] = name .. "=" .. value end
  for word, value in programs.output(words):gmatch("(%S+) ([^\n]*)") do
    value = tonumber(value) or value
    if found[word] then table.insert(found[word], value) else found[word] = value end
  end
  return found
end

--- Raises an error unless two checksums agree to nine digits.
---@param checksum number
---@param expected number
---@param whose string
function programs.check(checksum, expected, whose)
  if math.abs(checksum - expected) <= 1e-9 * math.abs(expected) then return end
  error(("the checksum of %s is %.14g, not %.14g"):format(whose, checksum, expected), 0)
end

return programs
