-- Every kind of file that Ondo reads, as editors save it.
local harness = require "support.harness"

local FOLDER = "mon jeu é/"
local FILES = {
  ["main.lua"] = [=[
local words = require "mots clés"
Data.Type("Wave", { implements = "Move", fields = { side = { type = "text", choices = { "left", "right" } } } })
Data.Type("Hero", { fields = { name = "text", move = "Move" } })
local hero = Data.Load("héros 1.json", "Hero")
Script("Ship", "le navire.lua")
Script("Post", function() Var.label = ""; Build.Part("label"); On.Ready().Do(Debug.Log("post ", Var.label)) end)
Profile.who = ""
On.Ready().Do(Prefab.Instantiate("Ship"), Build.LoadFile("niveau 1.json"))
When.Quit().Do(Debug.Log(words.hello, " ", hero.name, " ", hero.move.side, " ", Profile.who, " ", #[[a
b]]))
]=],
  ["mots clés.lua"] = 'return {\n  hello = "señor" } -- the end\n',
  ["le navire.lua"] = [[
Var.jumps = 0
On.Input("Jump").IsPressed().Do(Var.jumps.Increment())
When.Quit().Do(Debug.Log("jumps ", Var.jumps))
]],
  ["héros 1.json"] = '{\n  "name": "Zoë",\n  "move": { "type": "Wave", "side": "left" }\n}\n',
  ["bindings.json"] = '{\n  "Jump": ["key:K", "key:Left Ctrl"]\n}\n',
  ["niveau 1.json"] = [[
{
  "ondo": "build", "format": 1, "dimensions": 2,
  "commands": [
    {"do": "place", "id": 2, "script": "Post", "variables": {"label": "é"}}
  ]
}
]],
  ["mes données/profile.json"] = '{\n  "format": 1,\n  "variables": { "who": "Noël" }\n}\n',
  ["un essai.txt"] = "# pressé\n1  key K down\n2  key K up\n3  key Left Ctrl down\n",
}
local ENDING = "señor Zoë left Noël 3\njumps 2\n"

--- Runs the game in the way that reads this file.
local function run(folder, name, ...)
  local words = { "--ticks", 4, "--timeline", FOLDER .. "un essai.txt", "--data", FOLDER .. "mes données", ... }
  if name == "ma partie.json" then words[2], words[3], words[4] = 0, "--load", FOLDER .. name end
  if name == "mon film.json" then words = { "--replay", FOLDER .. name } end
  return folder:ondo("run", FOLDER, "--headless", table.unpack(words))
end

local function game_with(files)
  local folder = harness.folder()
  for name, text in pairs(files) do folder:write(FOLDER .. name, text) end
  return folder
end

--- `format` is string.pack's for one unit. None of these files has a character that needs two.
local function widened(format, mark)
  return function(text)
    local units = { mark and format:pack(0xfeff) or "" }
    for _, code in utf8.codes(text) do units[#units + 1] = format:pack(code) end
    return table.concat(units)
  end
end

local WIDE = {}
for format, encoding in pairs { ["<I2"] = "UTF-16", [">I2"] = "UTF-16", ["<I4"] = "UTF-32", [">I4"] = "UTF-32" } do
  for _, mark in ipairs { true, false } do WIDE[widened(format, mark)] = encoding end
end

describe("files as people save them:", function()
  local files = {}
  setup(function()
    local folder <close> = game_with(FILES)
    assert.same({ out = "post é\n" .. ENDING, err = "", status = 0 },
      run(folder, nil, "--save", FOLDER .. "ma partie.json", "--record", FOLDER .. "mon film.json"))
    for name, text in pairs(FILES) do files[name] = text end
    for _, name in ipairs { "ma partie.json", "mon film.json" } do files[name] = folder:read(FOLDER .. name) end
  end)

  local function assert_plays(change)
    local changed = {}
    for name, text in pairs(files) do changed[name] = change(text, name) end
    local folder <close> = game_with(changed)
    assert.same({ out = "post é\n" .. ENDING, err = "", status = 0 }, run(folder))
    assert.same({ out = "post é\n" .. ENDING, err = "", status = 0 }, run(folder, "mon film.json"))
    local loaded = run(folder, "ma partie.json")
    assert.same({ ENDING, 0 }, { loaded.out, loaded.status })
  end

  local changes = {
    ["a byte order mark"] = function(text) return "\239\187\191" .. text end,
    ["CRLF"] = function(text) return (text:gsub("\n", "\r\n")) end,
    ["no final newline"] = function(text) return (text:gsub("\n$", "")) end,
    ["tabs"] = function(text) return (text:gsub("(\n%d?)  ", "%1\t")) end,
    ["a shebang"] = function(text, name) return name:match "%.lua$" and "#!/usr/bin/env ondo\n" .. text or text end,
  }
  for what, change in pairs(changes) do
    it(what, function() assert_plays(change) end)
  end

  it("all of those at once", function()
    assert_plays(function(text, name)
      for _, what in ipairs { "a shebang", "tabs", "no final newline", "CRLF", "a byte order mark" } do
        text = changes[what](text, name)
      end
      return text
    end)
  end)

  it("capitals in timelines, bindings and data", function()
    assert_plays(function(text, name)
      if name == "héros 1.json" then return '{ "Name": "Zoë", "MOVE": { "Type": "wave", "Side": "Left" } }' end
      return (name == "un essai.txt" or name == "bindings.json") and text:upper() or text
    end)
  end)

  it("a field that is given in two cases is refused", function()
    local folder <close> = game_with(files)
    folder:write(FOLDER .. "héros 1.json", '{ "name": "a", "Name": "b" }')
    harness.assert_contains(run(folder).err, "héros 1.json: error: name: the field 'name' is given twice")
  end)

  it("lines keep their numbers after a mark, a shebang and CRLF", function()
    local source = "\239\187\191#!ondo\r\n\r\nlocal x =\194\160 1"
    local folder <close> = game_with { ["main.lua"] = source, ["un essai.txt"] = "" }
    assert.matches("main%.lua:3: error: unexpected symbol .* no%-break space", run(folder).err)
  end)

  local names = { "ma partie.json", "mon film.json" }
  for name in pairs(FILES) do names[#names + 1] = name end
  for _, name in ipairs(names) do
    it("UTF-16 and UTF-32 are named in " .. name, function()
      local folder <close> = game_with(files)
      for widen, encoding in pairs(WIDE) do
        folder:write(FOLDER .. name, widen(files[name]))
        local line = run(folder, name).err:match "[^\n]*"
        harness.assert_contains(line, FOLDER .. name .. ":")
        harness.assert_contains(line, encoding .. " text; save it as UTF-8")
      end
    end)
  end
end)
