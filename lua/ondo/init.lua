-- Runs a game's Lua, once, and hands the bindings what it built.
local Vector = require "ondo.vector"
local blocks = require "ondo.blocks"
local call = require "ondo.call"
local files = require "ondo.files"
local held = require "ondo.held"
local mistakes = require "ondo.mistakes"
local namespaces = require "ondo.namespaces"
local sandbox = require "ondo.sandbox"

---What the bindings use.
local ondo = {
  kept = blocks.kept, Vector = Vector, locate = mistakes.locate, objects = call.objects, Object = call.Object,
  plain = call.plain, with_list_methods = call.with_list_methods, forget_blocks = call.forget_blocks,
}

---@param globals table
---@return fun(where: ondo.Where, name: any, body: any, data: any)
local function script_declarer(globals)
  local count = 0
  return function(where, name, body, data)
    blocks.build(blocks.specs.Script, where, nil, name)
    local outer = blocks.script
    local _ <close> = setmetatable({}, { __close = function() blocks.script = outer end })
    count = count + 1
    blocks.script = count
    if type(body) == "string" then
      local chunk = files.load(where, body, globals) or error(mistakes.raise(where, "the game has no file '%s'", body))
      -- A file is the body, and gets the data as `...`; or it returns the body.
      body = chunk(data)
      if type(body) == "function" then body(data) end
    elseif type(body) == "function" then
      body(data)
    elseif body ~= nil then
      mistakes.raise(where, "a script's body is a function or a file's name, not a %s", type(body))
    end
  end
end

---Each module is loaded when it is first used, so that a game without it pays nothing.
local function install_wiring()
  for name, module in pairs {
    Provide = "ondo.services", Inject = "ondo.services", Anchor = "ondo.services",
    Routine = "ondo.routines", Callback = "ondo.routines", ["Data.Type"] = "ondo.data", ["Data.Load"] = "ondo.data",
  } do
    namespaces.find(name).call = function(...) return require(module)[name:match "%a+$"](...) end
  end
end

---@param name string of the main file
---@param text string
---@param seed integer
---@param arguments table<string, string>
---@return boolean ok
---@return ondo.Record[]|ondo.Mistake
---@return boolean? drew what it built may depend on the seed
function ondo.load(name, text, seed, arguments)
  local globals = sandbox.create(seed)
  namespaces.install(globals)
  namespaces.find("Script").call = script_declarer(globals)
  install_wiring()
  globals.World = call.World
  globals.Game.Arg = {}
  for key, value in pairs(arguments) do
    local provided = key:match "^\n(.+)"
    if provided then blocks.provisions[provided] = value else globals.Game.Arg[key] = tonumber(value) or value end
  end

  local ok, mistake = xpcall(function()
    files.compile(name, text, globals)()
    blocks.finish()
    sandbox.finish(globals, blocks.kept[1] ~= nil)
  end, mistakes.locate)
  blocks.loading = false
  if not ok then return false, mistake --[[@as ondo.Mistake]] end
  held.mark(blocks.kept)
  return true, blocks.take_built() or {}, sandbox.drew
end

return ondo
