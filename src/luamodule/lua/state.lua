-- The state as a whole: hashes, saves and snapshots.
local parts = ...
local checks, core = parts.checks, parts.world

---@class ondo.World
local World = core.World

---Sixteen hexadecimal digits, as `ondo run --hash` prints them.
---@param scope "all"|"named"? "named" covers only variables, transforms, states and actions, and outlasts edits
---@return string
function World:hash(scope)
  return ("%016x"):format(core.call(self, "hash", checks.pick({ all = 0, named = 1 }, scope or "all", "hash", "scope")))
end

---@return string json
function World:save() return core.call(self, "save") end

---Replaces the state and runs `When.Loaded`. Find objects anew afterwards.
---@param json string
---@param name string? for diagnostics
function World:load_save(json, name)
  checks.expect(type(json) == "string", "the save", "a string", json)
  core.call(self, "load_save", json, checks.text(name or "save", "the save's name"))
end

---Faster than a save, but only for the same build of Ondo.
---@return string bytes
function World:snapshot() return core.call(self, "snapshot") end

---Puts the world back, with the controls that were down. No handler runs.
---@param snapshot string
function World:restore(snapshot)
  checks.expect(type(snapshot) == "string", "the snapshot", "a string", snapshot)
  core.call(self, "restore", snapshot)
end
