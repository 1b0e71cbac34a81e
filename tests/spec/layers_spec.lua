local harness = require "support.harness"

local function check(path, header)
  local folder <close> = harness.folder { [path] = "#include <stdio.h>\n#include " .. header .. "\n" }
  return folder:run { "lua5.4", harness.root .. "/scripts/lib/layers.lua", path }
end

describe("the layering check", function()
  for _, include in ipairs {
    { "src/vm/a.c", '"vm/a.h"' },
    { "src/vm/a.c", '"base/hash.h"' },
    { "src/blocks/flow/a.c", '"space/a.h"' },
    { "src/api/a.c", '"bindings/a.h"' },
    { "src/player/a.c", '"ondo_sdl.h"' },
    { "bindings/a.c", "<lauxlib.h>" },
  } do
    it(("lets %s include %s"):format(include[1], include[2]), function()
      assert.same({ out = "", err = "", status = 0 }, check(include[1], include[2]))
    end)
  end

  for _, include in ipairs {
    { "src/base/a.c", '"state/state.h"' },
    { "src/base/a.c", '"src/state/state.h"' },
    { "src/base/a.c", '"../state/state.h"' },
    { "src/vm/a.c", '"input/a.h"' },
    { "src/world/a.c", '"bindings/a.h"' },
    { "src/world/a.c", "<lua.h>" },
    { "src/input/a.c", "<SDL.h>" },
    { "src/player/a.c", '"base/hash.h"' },
    { "src/include/a.h", '"base/hash.h"' },
  } do
    it(("stops %s from including %s"):format(include[1], include[2]), function()
      local result = check(include[1], include[2])
      assert.equal(1, result.status)
      harness.assert_contains(result.err, include[1] .. ":2: error: ")
    end)
  end

  it("wants every folder to be a layer", function()
    harness.assert_contains(check("src/misc/a.c", "<math.h>").err, "in no layer")
  end)
end)
