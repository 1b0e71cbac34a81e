-- A private X server, for tests that need a real window:
--
--   local screen <close> = display.open(folder)
--   local game <close> = screen:play("main.lua")
local harness = require "support.harness"
local picture = require "support.picture"

local display = {}

local Display = {}
Display.__index = Display

--- 1280 by 720, so that a game's window covers it. `env` is for the games that play on it.
function display.open(folder, env)
  local server = folder:start {
    "Xvfb", "-displayfd", 1, "-screen", 0, "1280x720x24", "-fbdir", ".", "-nolisten", "tcp", "-noreset",
  }
  local said = {}
  repeat said[#said + 1] = server:read_line() or error("Xvfb did not start:\n" .. table.concat(said, "\n"))
  until said[#said]:match("^%d+$")
  return setmetatable({ folder = folder, server = server, name = ":" .. said[#said], env = env or {} }, Display)
end

function Display:__close()
  local _ <close> = self.server
end

--- Starts `ondo run` with these arguments, and returns the process.
function Display:play(...)
  -- Graphics drivers and D-Bus keep memory until the process ends, which is not ours to answer for.
  local env = { DISPLAY = self.name, SDL_VIDEODRIVER = "x11", LSAN_OPTIONS = "detect_leaks=0" }
  -- No test may be heard by whoever runs it.
  env.SDL_AUDIODRIVER = "dummy"
  for name, value in pairs(self.env) do env[name] = value end
  return self.folder:start { env = env, harness.ondo, "run", ... }
end

--- Runs xdotool, and returns what it printed.
function Display:xdotool(...)
  local result = self.folder:run { env = { DISPLAY = self.name }, "xdotool", ... }
  assert(result.status == 0, "xdotool failed: " .. result.err)
  return (result.out:gsub("\n$", ""))
end

--- Waits for the window of this title, gives it the keyboard, and returns its id.
function Display:focus(title)
  local window = self:xdotool("search", "--sync", "--onlyvisible", "--name", "^" .. title .. "$")
  self:xdotool("windowfocus", "--sync", window)
  return window
end

--- Clicks the window's close button, as it were. Xvfb has no window manager, and xdotool can only destroy a window.
function Display:close(window)
  local source = harness.root .. "/tests/spec/support/close_window.c"
  for _, words in ipairs { { "cc", "-o", "close_window", source, "-lX11" }, { "./close_window", self.name, window } } do
    local result = self.folder:run(words)
    assert(result.status == 0, words[1] .. " failed: " .. result.err)
  end
end

--- Looks at the screen until `holds(picture)` gives something, and returns that.
function Display:wait_for(what, holds)
  for _ = 1, 1000 do
    local found = holds(picture.from_xwd(self.folder:read("Xvfb_screen0")))
    if found then return found end
    os.execute("sleep 0.03")
  end
  error("the screen never showed " .. what, 2)
end

return display
