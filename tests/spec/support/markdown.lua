-- Reads as much of a Markdown page as the tests of the manual need.
local harness = require "support.harness"

local markdown = {}

--- As GitHub makes it.
local function anchor_of(heading)
  return (heading:gsub("%[(.-)%]%b()", "%1"):lower():gsub("[^%w%s_-]", ""):gsub("%s", "-"))
end

--- Gives { examples, anchors, prose }. An example is { line, language, text, verb, argument, hidden }: a fence, with
--- the `<!-- test: VERB ARGUMENT` comment that stands right before it, whose further lines are `hidden`. A comment that
--- stands alone has no `text`. `prose` is the page with those lines left blank.
function markdown.parse(source)
  local lines, at = harness.lines(source), 0
  local examples, anchors, prose = {}, {}, {}

  local function lines_until(closer)
    local opened, taken = at, {}
    while true do
      at = at + 1
      if not lines[at] then error(("nothing closes line %d"):format(opened), 0) end
      if lines[at]:find(closer) then return table.concat(taken) end
      taken[#taken + 1] = lines[at] .. "\n"
    end
  end

  local function example_here()
    local last = examples[#examples]
    if last and not last.text and last.ends == at - 1 then return last end
    examples[#examples + 1] = { line = at, hidden = "" }
    return examples[#examples]
  end

  while at < #lines do
    at = at + 1
    local line = lines[at]
    local fence, language = line:match("^%s*([`~][`~][`~]+)%s*([^`]*)$")
    if line:find("^<!%-%- test:") then
      local example = { line = at }
      example.verb, example.argument = line:gsub("%s*%-%->$", ""):match("test:%s*(%S*)%s*(.*)")
      example.hidden = line:find("%-%->$") and "" or lines_until("^%-%->$")
      example.ends = at
      examples[#examples + 1] = example
    elseif fence then
      local example = example_here()
      example.line, example.language = at, language
      example.text = lines_until("^%s*" .. fence .. "$")
    else
      prose[at] = line
      local heading = line:match("^#+%s+(.*)")
      if heading then
        local anchor, rank = anchor_of(heading), 0
        while anchors[anchor] do
          rank = rank + 1
          anchor = anchor_of(heading) .. "-" .. rank
        end
        anchors[anchor] = true
      end
    end
  end

  for index = 1, #lines do prose[index] = prose[index] or "" end
  return { examples = examples, anchors = anchors, prose = table.concat(prose, "\n") }
end

--- The contents of each `code span`.
function markdown.spans(page) return page.prose:gmatch("`([^`]+)`") end

--- The target of each link and picture.
function markdown.links(page) return page.prose:gsub("`[^`]+`", ""):gmatch("%]%(([^)]*)%)") end

return markdown
