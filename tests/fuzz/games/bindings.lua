-- Declares an action for each line of an argument: its sort, and then its bindings between commas. A binding with `=`
-- is a table, as in `Vector,keys:wasd,pad:leftstick;deadZone=0.3`, and a number hands the rest to that player.
local function value_of(word)
  if word == "true" or word == "false" then return word == "true" end
  return tonumber(word) or word
end

local function binding_of(text)
  if not text:find("=", 1, true) then return value_of(text) end
  local fields = {}
  for part in text:gmatch "[^;]+" do
    local key, value = part:match "^([^=]*)=(.*)"
    fields[key or #fields + 1] = value_of(value or part)
  end
  return fields
end

local count = 0
for sort, rest in tostring(Game.Arg.lines):gmatch "(%a+),([^\n]*)" do
  count = count + 1
  local name, bindings = "A" .. count, {}
  for text in rest:gmatch "[^,]+" do bindings[#bindings + 1] = binding_of(text) end
  if type(bindings[1]) == "number" then
    Input[sort](name).Player(table.unpack(bindings))
  else
    Input[sort](name, table.unpack(bindings))
  end
  When.Input(name).Do(Debug.Log(Input.Value(), Input.Label(name)))
  if sort == "Button" or sort == "Axis" then On.After(0.06).Do(Input.Rebind(name)) end
end
