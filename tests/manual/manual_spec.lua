-- luacheck: std +busted
local examples = require "support.examples"
local harness = require "support.harness"
local lfs = require "lfs"
local markdown = require "support.markdown"

local function output_of(command)
  local pipe <close> = assert(io.popen(command))
  return pipe:read("a")
end

local function set_of(text, pattern)
  local set = {}
  for word in text:gmatch(pattern) do set[word] = true end
  return set
end

local function help(command) return output_of(("'%s' help %s 2>&1"):format(harness.ondo, command)) end

local reference = harness.read("docs/reference.md")
local BLOCK, OPTION, C_NAME = "%f[%w.]%u%w*%.%u%w*", "%-%-%l[%l-]*", "%f[%w_][oO][nN][dD][oO]_[%w_]+"
local blocks, namespaces = set_of(reference, BLOCK), set_of(reference, "\n| `(%u%w*)%.%u")
local commands = set_of(help "", "\n  (%l+)  ")
commands.help = true
local sources = output_of("grep -rhoiE 'ondo_[a-z0-9_]+' src bindings scripts tests; ls src/include")
local c_names = set_of(sources, C_NAME)

local function broken_links(path, page)
  local faults = {}
  for link in markdown.links(page) do
    local file, anchor = link:match("^([^#]*)#?(.*)")
    local target = file == "" and path or path:gsub("[^/]*$", "", 1) .. file
    local is_there = lfs.attributes(target) and (anchor == "" or markdown.parse(harness.read(target)).anchors[anchor])
    if not is_there and not link:find("^https://") then faults[#faults + 1] = " nothing is at " .. link end
  end
  return faults
end

--- The blocks, C names, commands and options in a page's code spans that do not exist.
local function unknown_names(page)
  local faults = {}
  local function check(known, name) faults[#faults + 1] = not known and " there is no " .. name or nil end
  for span in markdown.spans(page) do
    for name in span:gmatch(BLOCK) do check(blocks[name] or not namespaces[name:match("%w+")], name) end
    for name in span:gmatch(C_NAME) do check(c_names[name], name) end
    local command, words = span:match("^ondo (%l+)([^|]*)")
    if command then
      check(commands[command], "ondo " .. command)
      for option in words:gmatch(OPTION) do check(set_of(help(command), OPTION)[option], command .. " " .. option) end
    end
  end
  return faults
end

local function report(path, faults)
  if #faults > 0 then error(path .. ":" .. table.concat(faults, "\n\n" .. path .. ":"), 0) end
end

describe("the manual:", function()
  local paths = harness.lines(output_of("ls README.md docs/*.md samples/*/README.md"))

  for _, path in ipairs(paths) do
    local page = markdown.parse(harness.read(path))
    if #page.examples > 0 then
      it(path .. " has examples that work", function() report(path, examples.faults(page)) end)
    end
    it(path .. " links to and names only what exists", function()
      report(path, broken_links(path, page))
      report(path, unknown_names(page))
    end)
  end

  it("the README lists every page", function()
    local readme = harness.read("README.md")
    for _, path in ipairs(paths) do
      if path:find("^docs/") then harness.assert_contains(readme, "](" .. path .. ") |") end
    end
  end)
end)

describe("the test of the manual", function()
  local function fence(language, text, verb)
    return (verb and "<!-- test: " .. verb .. " -->\n" or "") .. "```" .. language .. "\n" .. text .. "\n```\n"
  end
  local logs_one = fence("lua", "On.Ready().Do(Debug.Log(1))")

  for _, wrong in ipairs {
    { "a fence that it cannot try", fence("json", "{}"), "no test covers" },
    { "an unknown verb", fence("lua", "", "skip"), "no test covers" },
    { "a warning", fence("lua", "On.Ready().Do(Var.unread.Set(1))"), "warning" },
    { "an error in a later tick", fence("lua", "On.After(1).Do(Call(error))"), "status 1" },
    { "a mistake that is none", fence("lua", "", "mistake"), "no mistake" },
    { "other output", logs_one .. fence("console", "$ ondo run .\n2"), "really goes" },
    { "a line that is not printed", fence("", "2", "output"), "is not next" },
    { "an edit that does not fit", logs_one .. fence("diff", "-Var.x = 1"), "just once" },
    { "a file that nothing reads", logs_one .. fence("json", "{}", "file a.json"), "nothing reads" },
    { "a warning in C", fence("c", "void f(void) { int unused; }"), "unused" },
    { "an unknown option", fence("sh", "ondo run samples/hello --fast"), "status 2" },
    { "another program", fence("sh", "cd . && true"), "no test covers `true`" },
    { "a missing script", fence("sh", "scripts/fly", "unrun it is slow"), "no scripts/fly" },
    { "a line that its source lacks", fence("meson", "fly()", "from meson.build"), "lacks" },
  } do
    it("notices " .. wrong[1], function()
      harness.assert_contains(table.concat(examples.faults(markdown.parse(wrong[2]))), wrong[3])
    end)
  end

  it("notices broken links and unknown names", function()
    local page = markdown.parse "[a](no.md) [b](README.md#no) [c](README.md#limits) `Time.No` `ondo no` `ondo run --no`"
    assert.same({ " nothing is at no.md", " nothing is at README.md#no" }, broken_links("README.md", page))
    assert.same({ " there is no Time.No", " there is no ondo no", " there is no run --no" }, unknown_names(page))
  end)
end)
