-- Writes the files that are made from the block definitions, or only says, in TAP, whether they are up to date.
local root, only_checks, blocks, easings = ...
package.path = root .. "/scripts/describe/?.lua"

---@param path string
---@return string
local function read(path)
  local file <close> = io.open(root .. "/" .. path, "rb")
  return file and file:read "a" or ""
end

local outputs = {
  { "docs/reference.md", require "reference"(blocks, easings) },
  { "editor/blocks.lua", require "definitions"(blocks, easings) },
  { "editor/construction.lua", require "kit"(read, "construction", { "format", "catalogue", "init" }) },
}

local stale = false
if only_checks then print("1.." .. #outputs) end
for i, output in ipairs(outputs) do
  local path, text = output[1], output[2]
  local same = read(path) == text
  if only_checks then
    print(("%s %d - %s is up to date"):format(same and "ok" or "not ok", i, path))
    stale = stale or not same
  elseif not same then
    local file <close> = assert(io.open(root .. "/" .. path, "wb"))
    assert(file:write(text))
    assert(file:flush())
  end
end
if stale then error("run `ninja -C build update-reference`, and commit what it changes", 0) end
