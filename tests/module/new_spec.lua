-- `ondo new` and `ondo setup`. It is here because a new game's spec needs the Lua module.
local harness = require "support.harness"

local PLACE = "mes jeux/l'été \"2\""
local QUIET = { out = "", err = "", status = 0 }

local function busted(folder, game) return folder:run { "sh", "-c", 'cd "$0" && busted', game } end

local function listing(folder) return folder:run { "sh", "-c", "find . -type f -exec cksum {} + | sort" }.out end

describe("ondo new", function()
  it("makes a game that loads clean, named for its folder, with a spec that passes", function()
    local folder <close> = harness.folder()
    local made = folder:ondo("new", PLACE)
    assert.same({ "", 0 }, { made.err, made.status })
    harness.assert_contains(folder:read(PLACE .. "/main.lua"), [[Game { title = "l'été \"2\"" }]])
    assert.same(QUIET, folder:ondo("check", PLACE))
    assert.same(QUIET, folder:run { "sh", "-c", harness.lines(made.out)[2] .. " --headless --ticks 60" })
    local tested = busted(folder, PLACE)
    assert.equal(0, tested.status, tested.out .. tested.err)
    harness.assert_contains(tested.out, "3 successes / 0 failures / 0 errors")
  end)

  it("gives a spec that fails when the game is broken", function()
    local folder <close> = harness.folder()
    folder:ondo("new", ".")
    folder:write("main.lua", (folder:read("main.lua"):gsub("Var.speed = 8", "Var.speed = 2")))
    assert.equal(1, busted(folder, ".").status)
  end)

  it("gives the definitions of this Ondo", function()
    local folder <close> = harness.folder()
    folder:ondo("new", "game/")
    for _, name in ipairs { "blocks.lua", "construction.lua", "values.lua" } do
      assert.equal(harness.read(harness.root .. "/editor/" .. name), folder:read("game/.ondo/" .. name))
    end
    harness.assert_contains(folder:read("game/.ondo/ondo.lua"), "function World:tick(")
  end)

  it("touches nothing where there is a game", function()
    local folder <close> = harness.folder { ["main.lua"] = "-- mine" }
    local before = listing(folder)
    local result = folder:ondo("new", ".")
    assert.equal(1, result.status)
    harness.assert_contains(result.err, "'.' holds a game already")
    assert.equal(before, listing(folder))
  end)

  it("keeps any other file that is there, and says so", function()
    local mine = { ["README.md"] = "a", [".luarc.json"] = "b", [".ondo/blocks.lua"] = "c", ["spec/game_spec.lua"] = "" }
    local folder <close> = harness.folder(mine)
    local result = folder:ondo("new", ".")
    for name, text in pairs(mine) do
      assert.equal(text, folder:read(name))
      harness.assert_contains(result.out, ("Kept ./%s as it was."):format(name))
    end
    assert.same(QUIET, folder:ondo("check", "."))
  end)

  it("leaves no main.lua when it fails, so that it can be run again", function()
    local folder <close> = harness.folder { ["spec"] = "in the way" }
    assert.equal(1, folder:ondo("new", ".").status)
    os.remove(folder.path .. "/spec")
    assert.equal(0, folder:ondo("new", ".").status)
  end)

  it("warns if the Lua module is not where the command is", function()
    local folder <close> = harness.folder()
    folder:run { "sh", "-c", 'mkdir bin && cp "$0" bin', harness.ondo }
    local result = folder:run { "bin/ondo", "new", "game" }
    assert.equal(0, result.status)
    harness.assert_contains(result.err, "ondo: warning: Ondo's Lua module")
  end)
end)

describe("ondo setup", function()
  it("renews Ondo's files, adds what is missing and keeps the author's", function()
    local folder <close> = harness.folder { ["main.lua"] = "", [".luarc.json"] = "{}", [".ondo/blocks.lua"] = "old" }
    assert.equal(0, folder:ondo("setup", ".").status)
    assert.equal(harness.read(harness.root .. "/editor/blocks.lua"), folder:read(".ondo/blocks.lua"))
    assert.same({ "", "{}" }, { folder:read("main.lua"), folder:read(".luarc.json") })
    harness.assert_contains(folder:read(".busted"), "lua5.4")
    assert.has_error(function() folder:read("README.md") end)
  end)

  it("does not write through a link", function()
    local folder <close> = harness.folder { ["notes.txt"] = "mine", [".ondo/x"] = "" }
    folder:run { "ln", "-s", "../notes.txt", ".ondo/blocks.lua" }
    assert.equal(0, folder:ondo("setup", ".").status)
    assert.equal("mine", folder:read("notes.txt"))
  end)
end)

describe("a wrong folder", function()
  for _, case in ipairs {
    { { "new" }, 2, "'ondo new' needs a folder" },
    { { "new", "" }, 2, "'ondo new' needs a folder" },
    { { "new", "file" }, 1, "cannot make the folder 'file': a file has that name" },
    { { "new", ("x"):rep(300) }, 1, "File name too long" },
    { { "new", ("x/"):rep(3000) }, 1, "the folder's name is too long" },
    { { "setup", "file" }, 1, "'file' is a file" },
    { { "setup", "nowhere" }, 1, "there is no folder 'nowhere'" },
  } do
    it("is refused: " .. case[3], function()
      local folder <close> = harness.folder { file = "mine" }
      local before = listing(folder)
      local result = folder:ondo(table.unpack(case[1]))
      assert.equal(case[2], result.status)
      harness.assert_contains(result.err, case[3])
      assert.equal(before, listing(folder))
    end)
  end
end)
