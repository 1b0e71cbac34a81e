-- What the command prints beside the log: diagnostics, and the progress line.
local harness = require "support.harness"
local contains = harness.assert_contains

local function errors_of(folder, ...) return folder:run { quotes = true, harness.ondo, ... }.err end

local function checked(source, ...)
  local folder <close> = harness.folder { ["main.lua"] = source }
  return errors_of(folder, "check", ".", ...)
end

local MISTAKE = 'On.Ready().Do(Prefab.Instantiate("Ghost"))'

describe("a diagnostic", function()
  local function quote_in(text) return text:match("^main%.lua:%d+: error: [^\n]*\n([^\n]*)\n$") end

  it("shows its line, whatever ends the lines", function()
    for _, break_ in ipairs { "\n", "\r\n", "\r" } do
      assert.equal("    3 | " .. MISTAKE, quote_in(checked("--" .. break_ .. break_ .. MISTAKE .. break_ .. "--")))
    end
    assert.equal("    1 | " .. MISTAKE, quote_in(checked("\239\187\191" .. MISTAKE)))
  end)

  it("is one line with --diagnostics short", function()
    assert.matches("^main%.lua:1: error: [^\n]*\n$", checked(MISTAKE, "--diagnostics", "short"))
  end)

  it("spells out what a terminal would act on", function()
    local source = "\t" .. MISTAKE .. " -- é \27[2J \0 \127 \u{9b} \u{202e} \255 \226\130"
    local spelled = [[ -- é \x1b[2J \x00 \x7f \u{9b} \u{202e} \xff \xe2\x82]]
    assert.equal("    1 |     " .. MISTAKE .. spelled, quote_in(checked(source)))
    contains(checked('error("a\\27[2Jb", 0)'), [[error: a\x1b[2Jb]])
  end)

  it("cuts a long line between two characters", function()
    local quote = quote_in(checked(MISTAKE .. " --" .. ("é"):rep(5000)))
    assert.matches("é%.%.%.$", quote)
    assert.is_true(#quote < 260)
  end)

  it("shows the line of a timeline, and of a mistake at run time", function()
    local folder <close> = harness.folder { ["main.lua"] = "\nOn.Update().Do(Debug.LogError('oh'))", bad = "\nsoon\n" }
    contains(errors_of(folder, "run", ".", "--headless", "--timeline", "bad"), "\n    2 | soon\n")
    assert.equal("main.lua:2: error: oh\n    2 | On.Update().Do(Debug.LogError('oh'))\n",
      errors_of(folder, "run", ".", "--headless", "--ticks", 1))
  end)

  it("does not quote a file that is newer than the running game", function()
    local folder <close> = harness.folder { ["main.lua"] = "On.Update().Do(Debug.LogError('oh'))" }
    folder:run { "touch", "-d", "tomorrow", "main.lua" }
    assert.equal("main.lua:1: error: oh\n", errors_of(folder, "run", ".", "--headless", "--ticks", 1))
  end)
end)

describe("--diagnostics json", function()
  it("gives every member, in order", function()
    assert.equal('{"severity":"error","file":"main.lua","line":2,"message":"no","source":"error(\\"no\\")"}\n',
      checked('\nerror("no")', "--diagnostics=json"))
  end)

  it("covers a wrong call, wherever the option stands", function()
    assert.equal('{"severity":"error","file":null,"line":null,"message":"--seed needs a value: --seed N",'
      .. '"source":null}\n', checked("", "--seed", "--diagnostics", "json"))
  end)

  it("is valid for any bytes", function()
    local bytes = {}
    for byte = 1, 255 do bytes[byte] = ("\\%d"):format(byte) end
    local name = 'a"\n\\\255.lua'
    local folder <close> = harness.folder { [name] = ('error("%s\u{2028}😀", 0)'):format(table.concat(bytes)) }
    folder:write("out.json", errors_of(folder, "check", name, "--diagnostics", "json"))
    local result = folder:run { "python3", "-c", [[
import json
[line] = open("out.json", encoding="utf-8").read().splitlines()
found = json.loads(line)
assert found["file"] == 'a"\n\\\ufffd.lua', found
assert found["message"] == "".join(map(chr, range(1, 128))) + "\ufffd" * 128 + "\u2028\U0001f600", found
]] }
    assert.same({ "", 0 }, { result.err, result.status })
  end)
end)

describe("the progress line", function()
  local GAME = "On.Every(1000).Do(Debug.Log('log')) When.Quit().Do(Debug.Log('quit'))"

  --- Runs the game on a terminal until it has shown its progress twice, and prints all that the terminal got.
  local ON_A_TERMINAL = [[
import os, pty, signal, sys
child, terminal = pty.fork()
if not child:
    os.execv(sys.argv[1], sys.argv[1:])
seen, ended = b"", False
try:
    while True:
        seen += os.read(terminal, 65536)
        if not ended and seen.count(b" s left") >= 2:
            ended = not os.kill(child, signal.SIGTERM)
except OSError:
    sys.stdout.buffer.write(seen)
]]

  it("is shown on a terminal, and erased before each line of the log", function()
    local folder <close> = harness.folder { ["main.lua"] = GAME }
    local seen = folder:run { env = { TERM = "xterm" }, "python3", "-c", ON_A_TERMINAL,
      harness.ondo, "run", ".", "--headless", "--ticks", 1000000000000 }.out
    assert.matches("%d+ of 1000000000000 ticks %(0%%%), %d+ a second, %d+ s left", seen)
    local left_on_screen = seen:gsub("[^\n]*\r\27%[K", "")
    assert.equal("quit\r\n", (left_on_screen:gsub("log\r\n", "")))
  end)

  it("is not shown anywhere else", function()
    local folder <close> = harness.folder { ["main.lua"] = "When.Quit().Do(Debug.Log('quit'))" }
    local result = folder:run { "timeout", "--preserve-status", 1.5, harness.ondo, "run", ".", "--headless" }
    assert.equal("", result.err)
  end)
end)
