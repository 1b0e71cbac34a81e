local harness = require "support.harness"

local GAME = [[
Data.Type("Dodge", {
  implements = "Shift",
  fields = { seconds = { type = "number", default = 0.35, min = 0.1, max = 2, doc = 'The "roll"\n' } },
  blocks = function(dodge) return Debug.Log("dodge ", dodge.seconds) end,
})
Data.Type("Sprint", {
  implements = "Shift", fields = { speed = "integer" }, blocks = function() return Debug.Log("run") end,
})
Data.Type("Multi", { implements = "Shift", fields = { shifts = { type = "Shift", list = true, default = {} } } })
Data.Type("Hero", { fields = {
  shift = { type = "Shift", default = "Dodge" },
  mood = { type = "Shift", switch = true, optional = true },
  side = { type = "text", choices = { "left", "right" }, default = "left" },
  tint = { type = "color", default = "red" },
  at = { type = "vector2", default = { 0, 0 } },
  brave = { type = "bool", default = true },
  hit = { type = "callback", optional = true },
} })
Routine("Heal(object target, number amount)")
local hero = Data.Load("hero.json", "Hero")
On.Update().Do((hero.mood or hero.shift).Blocks())
if hero.mood and hero.mood.options.b then On.Ready().Do(hero.mood.Switch("b")) end
]]

local GOOD = {
  "{}",
  '{ "$schema": "schema.json", "type": "Hero", "shift": { "type": "Dodge", "seconds": 2 } }',
  '{ "shift": { "type": "Sprint", "speed": 3 }, "side": "right", "tint": "#f80", "at": [1, 2.5], "brave": false }',
  '{ "mood": { "initial": "a", "options": { "a": "Dodge", "b": { "type": "Sprint", "speed": 1 } } } }',
  '{ "hit": { "call": "Heal", "with": { "amount": 2 } } }',
  '{ "hit": "Heal" }',
}

local SHIFTS = "it may be Dodge, Multi or Sprint"
local BAD = {
  { '{ "shift": { "type": "Doge" } }', "shift.type: 'Doge' is not a type; " .. SHIFTS .. "; did you mean 'Dodge'?" },
  { '{ "shift": "Hero" }', "shift: 'Hero' does not implement Shift; " .. SHIFTS },
  { '{ "shift": {} }', 'shift: this needs a "type"; ' .. SHIFTS },
  { '{ "shift": null }', "shift: expected Dodge, Multi or Sprint, but found null" },
  { '{ "shift": "Sprint" }', "shift: Sprint needs the field 'speed' (integer)" },
  { '{ "shift": { "type": "Sprint", "speed": 1.5 } }', "shift.speed: expected a whole number, but found 1.5" },
  { '{ "shift": { "type": "Multi", "shifts": ["Dodge", { "type": "Dodge", "seconds": 3 }] } }',
    "shift.shifts[1].seconds: expected a number from 0.1 to 2, but found 3" },
  { '{ "shift": { "type": "Dodge", "seconds": "1" } }',
    'shift.seconds: expected a number from 0.1 to 2, but found "1"' },
  { '{ "shift": { "type": "Dodge", "second": 1 } }',
    "shift.second: Dodge has no field 'second'; it may be seconds or type; did you mean 'seconds'?" },
  { '{ "shift": { "type": "Multi", "shifts": {} } }',
    "shift.shifts: expected a list of Dodge, Multi or Sprint, but found an object" },
  { '{ "side": "up" }', "side: 'up' is not a choice; it may be left or right" },
  { '{ "tint": "#12" }', 'tint: expected a color such as "#f80", "#ff8800c0" or "red", but found "#12"' },
  { '{ "at": [1] }', "at: expected [x, y], but found a list of 1" },
  { '{ "brave": 1 }', "brave: expected true or false, but found 1" },
  { "[]", "expected Hero, but found a list of 0" },
  { '{ "hit": "Hael" }',
    "hit.call: there is no routine or host function 'Hael'; it may be Heal; did you mean 'Heal'?" },
  { '{ "hit": { "call": "Heal", "with": { "amount": "x" } } }', 'hit.with.amount: expected a number, but found "x"' },
  { '{ "hit": { "call": "Heal", "with": { "by": 1 } } }',
    "hit.with.by: Heal has no parameter 'by'; it may be amount or target" },
  { '{ "hit": { "call": "Heal", "with": { "target": 1 } } }',
    "hit.with.target: a file cannot give this object; only the script that runs Heal can" },
  { '{ "mood": { "options": { "a": "Dodge" } } }', "mood.initial: expected one of the options, a, but found nothing" },
}

local function run(json, source)
  local folder <close> = harness.folder { ["main.lua"] = source or GAME, ["hero.json"] = json }
  return folder:ondo("run", ".", "--headless", "--ticks", 1)
end

describe("data files", function()
  for _, case in ipairs(BAD) do
    it("refuse " .. case[1], function()
      assert.same({ out = "", err = "hero.json: error: " .. case[2] .. "\n", status = 1 }, run(case[1]))
    end)
  end

  it("read the same with a byte order mark and CRLF, and give the line of a slip", function()
    local json = '{\n  "shift": { "type": "Dodge",\n "seconds": 1.5 }\n}\n'
    for _, text in ipairs { json, "\239\187\191" .. json:gsub("\n", "\r\n") } do
      assert.same({ out = "dodge 1.5\n", err = "", status = 0 }, run(text))
      harness.assert_contains(run((text:gsub("1.5", "1,5"))).err, "hero.json:3: error: this is not JSON: ")
    end
  end)

  it("may have a field called type where there is no type to pick", function()
    local source = [[
      Data.Type("Tile", { fields = { type = { type = "text", optional = true } } })
      for _, tile in ipairs(Data.Load("hero.json", { type = "Tile", list = true })) do print(tile.type) end]]
    assert.equal("wall\nnil\n", run('[{ "type": "wall" }, {}]', source).out)
  end)

  for source, message in pairs {
    ['Data.Load("../hero.json", "number")'] = "'../hero.json' lies outside the game's folder",
    ['Data.Load("other.json", "number")'] = "the game has no file 'other.json'",
    ['Data.Type("Hero") Data.Load("hero.json", "Hro")'] =
      "takes 'Hro', which no type is or implements; did you mean 'Hero'?",
    ['Data.Type("A") Data.Type("A")'] = "the type 'A' is already declared at main.lua:1",
    ['Data.Type("A", { field = {} })'] = "did you mean 'fields'?",
    ['Data.Type("A", { fields = { n = { type = "number", default = 5, max = 1 } } })'] =
      "the default of n: expected a number of at most 1, but found 5",
    ['Data.Type("A", { fields = { a = { type = "A", default = {} } } })'] = "this is nested more than 64 deep",
    ['Data.Type("A", { fields = { n = { type = "text", min = 1 } } })'] = "the field 'n' of A is no number",
    ['Data.Type("A", { fields = { size = { type = "number", default = 1 } } }) X = Data.Load("hero.json", "A").sise'] =
      "A has no .sise; did you mean 'size'?",
    ['Data.Type("A", { implements = "B", fields = { type = "text" } })'] = "A cannot have a field called 'type'",
    ['Data.Type("A", { fields = { type = "text" } }) Data.Type("B") Data.Load("hero.json", { type = { "A", "B" } })'] =
      "so it cannot take A, which has a field of that name",
    ['Data.Type("A") On.Ready().Do(Data.Load("hero.json", "A"))'] = "A is data and not a block",
  } do
    it("blame the script for: " .. message, function()
      local result = run("{}", source)
      assert.equal(1, result.status)
      harness.assert_contains(result.err, "main.lua:1: error: ")
      harness.assert_contains(result.err, message)
    end)
  end

  it("keep a switch's choice by name through edits, and fall back to the initial option once it is gone", function()
    local function mood(options)
      return ('{ "mood": { "initial": "a", "options": { "a": "Dodge", %s } } }'):format(options)
    end
    local folder <close> = harness.folder {
      ["main.lua"] = GAME, ["hero.json"] = mood '"b": { "type": "Dodge", "seconds": 1 }',
    }
    assert.equal("dodge 1\n", folder:ondo("run", ".", "--headless", "--ticks", 1, "--save", "save.json").out)
    local function resume(options)
      folder:write("hero.json", mood(options))
      return folder:ondo("run", ".", "--headless", "--ticks", 1, "--load", "save.json").out
    end
    assert.equal("dodge 2\n", resume '"ab": "Dodge", "b": { "type": "Dodge", "seconds": 2 }')
    assert.equal("dodge 0.35\n", resume '"c": { "type": "Dodge", "seconds": 2 }')
  end)
end)

describe("ondo schema", function()
  local VALIDATE = [[
import json, sys, jsonschema
schema = json.load(open("schema.json"))
jsonschema.Draft7Validator.check_schema(schema)
for text in sys.argv[1:]: print(jsonschema.Draft7Validator(schema).is_valid(json.loads(text)), text)]]

  local function validate(folder, game, texts)
    local schema = folder:ondo("schema", game)
    assert.equal(0, schema.status)
    folder:write("schema.json", schema.out)
    local result = folder:run { "/usr/bin/python3", "-c", VALIDATE, table.unpack(texts) }
    assert.same({ "", 0 }, { result.err, result.status })
    return harness.lines(result.out)
  end

  it("makes a validator accept and refuse what the load does", function()
    local texts, verdicts = {}, {}
    for i, json in ipairs(GOOD) do
      assert.equal("", run(json).err)
      texts[i], verdicts[i] = json, "True " .. json
    end
    for i, case in ipairs(BAD) do texts[#GOOD + i], verdicts[#GOOD + i] = case[1], "False " .. case[1] end
    local folder <close> = harness.folder { ["main.lua"] = 'print("loading") ' .. GAME, ["hero.json"] = "{}" }
    assert.same(verdicts, validate(folder, ".", texts))
  end)

  it("describes the brawler's file", function()
    local folder <close> = harness.folder()
    local brawler = harness.root .. "/samples/brawler"
    local texts = { harness.read(brawler .. "/hero.json"):gsub("\n", ""), '{ "shift": "Teleport" }' }
    assert.same({ "True " .. texts[1], "False " .. texts[2] }, validate(folder, brawler, texts))
  end)

  it("allows anything in a game without data types", function()
    local folder <close> = harness.folder { ["main.lua"] = "" }
    assert.same({ "True [1]" }, validate(folder, ".", { "[1]" }))
  end)
end)
