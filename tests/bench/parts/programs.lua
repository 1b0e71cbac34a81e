-- Parts that are C programs of their name, and print their own figures.
local programs, report = require "harness.programs", require "harness.report"

---@param name string
---@param heading string
---@param game string? that it measures, from this folder
---@return Part
local function program(name, heading, game)
  local function run(options)
    report.heading(heading)
    local words = { programs.built(name), options.count or 10000 }
    if game then table.insert(words, 2, programs.bench .. "/" .. game) end
    programs.show(words)
  end
  return { name = name, run = run }
end

return {
  program("time", "Snapshots and hot reload, in the arena sample.", "../../samples/arena"),
  program("hosting", "Calls of the host, and transforms in bulk."),
}
