-- Busted under the Lua that runs this file; the `busted` command may pick Lua 5.1. From the project's root:
--   lua5.4 tests/spec/run.lua tests/spec [busted's options]
package.path = "tests/spec/?.lua;" .. package.path
-- The Lua module of the build whose command $ONDO names.
package.cpath = (os.getenv("ONDO") or "build/ondo"):gsub("[^/]*$", "src/luamodule/?.so;", 1) .. package.cpath
require("busted.runner") { standalone = false }
