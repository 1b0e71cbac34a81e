local harness = require "support.harness"

--- It says which version it is after each reload, and whether its state has lasted.
local function game(version)
  return ([[
Var.born = 0
On.Ready().Do(Var.born.Set(1), Debug.LogWarning("ready"))
When.Reloaded().Do(Debug.LogWarning("version %s ", (require "part"), " born ", Var.born))
]]):format(version)
end

--- Diagnostics are not buffered, so they serve to tell how far a running game has come.
local function read_until(process, text)
  local seen = {}
  for line in function() return process:read_line() end do
    seen[#seen + 1] = line
    if line:find(text, 1, true) then return table.concat(seen, "\n") end
  end
  error(("the game ended without saying %q:\n%s"):format(text, table.concat(seen, "\n")))
end

describe("a running game", function()
  it("follows each way of saving its files, and outlasts a broken edit", function()
    local folder <close> = harness.folder { ["main.lua"] = game(0), ["part.lua"] = "return 'a'" }
    local process <close> = folder:start { harness.ondo, "run", ".", "--headless" }
    read_until(process, "ready")

    folder:write("main.lua", "")
    os.execute("sleep 0.2")
    folder:write("main.lua", game(1))
    assert.equal("main.lua:3: warning: version 1 a born 1", read_until(process, "version"))

    folder:write("draft", game(2))
    assert(os.rename(folder.path .. "/draft", folder.path .. "/main.lua"))
    read_until(process, "version 2 a born 1")

    folder:write("main.lua", game(3))
    folder:write("main.lua", game(4))
    read_until(process, "version 4 a born 1")

    folder:write("part.lua", "return 'b' +")
    read_until(process, "part.lua:1: error:")
    folder:write("part.lua", "return 'b' -- mended")
    read_until(process, "version 4 b born 1")

    folder:write("bindings.json", '{ "Jump": ["key:Spcae"] }')
    read_until(process, "did you mean")
    process:signal("TERM")
    assert.equal(1, select(2, process:wait()))
  end)
end)

describe("a reload with a main file from elsewhere", function()
  it("looks for assets in the game's folder", function()
    local source = "Draw.Sprite { image = 'absent.png' }"
    local folder <close> = harness.folder { ["game/main.lua"] = "", ["next.lua"] = source, t = "1 reload next.lua" }
    harness.assert_contains(folder:ondo("run", "game", "--headless", "--timeline", "t", "--ticks", 1).err,
      "game/absent.png")
  end)
end)
