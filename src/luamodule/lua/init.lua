-- The module itself: making worlds.
local parts = ...
local checks, core, native, objects = parts.checks, parts.world, parts.native, parts.objects

---@class ondo
---@field version string
local ondo = { version = native.version }

---@class ondo.Diagnostic
---@field severity "note"|"warning"|"error"
---@field file string?
---@field line integer From 1; 0 for the file as a whole.
---@field message string
---@field text string All of the above, as `file:line: error: message`.

---@class ondo.Options
---@field seed integer? By default 1, as in a headless run.
---@field args table<string, string|number>? For `Game.Arg`.
---@field execution "fastest"|"portable"|"scalar"?
---@field data_folder string? For the profile and save slots, which otherwise last as long as the world.
---@field memory_cap integer? In bytes.
---@field lua_memory_cap integer? In bytes.
---@field lua_step_cap integer?
---@field file_size_cap integer? In bytes.
---@field block_cap integer?
---@field object_cap integer?
---@field message_cap integer?
---@field files table<string, string>|(fun(path: string): string?)? In place of the file system.
---@field write_file fun(path: string, bytes: string)? For the data folder, in place of `files` or the file system.
---@field functions table<string, function>? By signature, as for `world:register`.
---@field on_log fun(line: string)?
---@field on_diagnostic fun(diagnostic: ondo.Diagnostic)?
---@field on_created fun(object: ondo.WorldObject)? Just before its `On.Ready`, or when a save or snapshot brings it.
---@field on_removed fun(object: ondo.WorldObject)?

local OPTIONS = {
  seed = "number",
  args = "table",
  execution = "string",
  data_folder = "string",
  files = "table or function",
  write_file = "function",
  functions = "table",
  on_log = "function",
  on_diagnostic = "function",
  on_created = "function",
  on_removed = "function",
}

local CAPS = { "memory", "lua_memory", "lua_step", "file_size", "block", "object", "message" }
for _, cap in ipairs(CAPS) do OPTIONS[cap .. "_cap"] = "number" end

local EXECUTIONS = { fastest = 0, portable = 1, scalar = 2 }

local meta = core.metatable(core.World, "world")

---@param world ondo.World
function meta.__close(world) world:close() end

---@param world ondo.World
---@param options ondo.Options
---@param handlers table<string, function>
local function add_output_handlers(world, options, handlers)
  local on_log, on_diagnostic = options.on_log, options.on_diagnostic
  function handlers.log(line)
    if on_log then return core.callback(world, on_log, line) end
    table.insert(world._log, line)
  end

  function handlers.diagnostic(diagnostic)
    if diagnostic.severity == "error" then
      world._errors = world._errors or {}
      table.insert(world._errors, diagnostic.text)
    end
    if on_diagnostic then return core.callback(world, on_diagnostic, diagnostic) end
    table.insert(world._diagnostics, diagnostic.text)
  end
end

---@param world ondo.World
---@param options ondo.Options
---@param handlers table<string, function?>
local function add_file_handlers(world, options, handlers)
  local read, write = options.files, options.write_file
  if type(read) == "table" then
    local files = read
    read = function(path) return files[path] end
    write = write or function(path, bytes) files[path] = bytes end
  end
  handlers.read = read and function(path)
    local text = core.callback(world, read, path)
    checks.expect(not text or type(text) == "string", "the file " .. path, "a string", text)
    return text
  end
  handlers.write = write and function(path, bytes) core.callback(world, write, path, bytes) end
end

---@param world ondo.World
---@param listener function?
---@return function?
local function object_handler(world, listener)
  return listener and function(info, script)
    core.callback(world, function()
      local object = objects.wrap(world, info.handle)
      object._known.id, object._known.script = info.id, script
      listener(object)
    end)
  end
end

---@param map table?
---@return string[]
local function sorted_keys(map)
  local keys = {}
  for key in pairs(map or {}) do keys[#keys + 1] = checks.text(key, "a name or a signature") end
  table.sort(keys)
  return keys
end

---Makes a world without a game. Close it when you are done, or declare it `<close>`.
---@param options ondo.Options?
---@return ondo.World
function ondo.world(options)
  options = checks.options(options, OPTIONS, "a world")
  local world = { _log = {}, _diagnostics = {}, _functions = {}, _calls = {}, _pads = {}, _callbacks = 0 }
  world._objects = setmetatable({}, { __mode = "v" })
  world.GVar = objects.variables(world)
  setmetatable(world, meta)

  local handlers = {}
  handlers.created = object_handler(world, options.on_created)
  handlers.removed = object_handler(world, options.on_removed)
  add_output_handlers(world, options, handlers)
  add_file_handlers(world, options, handlers)
  parts.functions.add_handlers(world, handlers)

  local caps = {}
  for i, cap in ipairs(CAPS) do
    local given = options[cap .. "_cap"]
    caps[i] = given and checks.integer(given, "the " .. cap:gsub("_", " ") .. " cap", 1, math.maxinteger) or 0
  end

  local status, box = native.create(
    handlers,
    checks.integer(options.seed or 1, "the seed", 0, 0xffffffff),
    checks.pick(EXECUTIONS, options.execution or "fastest", "a world", "execution"),
    options.data_folder and checks.text(options.data_folder, "the data folder"),
    table.unpack(caps)
  )
  if status ~= 0 then checks.fail("the world cannot be made: %s", native.status_text(status)) end
  world._box = box

  if handlers.created or handlers.removed then core.call(world, "listen") end
  for _, name in ipairs(sorted_keys(options.args)) do world:set_argument(name, options.args[name]) end
  for _, signature in ipairs(sorted_keys(options.functions)) do
    world:register(signature, options.functions[signature])
  end
  return world
end

---Makes a world and loads a game into it. A mistake raises an error with the diagnostics.
---@param path string? a folder with a main.lua, or one Lua file; by default "."
---@param options ondo.Options?
---@return ondo.World
function ondo.load(path, options)
  local world = ondo.world(options)
  local ok, problem = pcall(world.load, world, path)
  if ok then return world end
  world:close()
  error(problem, 0)
end

return ondo
