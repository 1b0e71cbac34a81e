-- Each receiver gets its messages in the order sent, whichever handlers they are for.
local dice = require "support.dice"
local property = require "support.property"

local TICKS = 3
local SCRIPTS = { "A", "B", "C" }
local NAMES = { "Red", "Green", "Blue", "damage" }

local function add(lines, format, ...) lines[#lines + 1] = format:format(...) end

--- Gives the names that its handlers hear, in written order and as a set. A name may have several handlers, or none.
local function add_script(lines, script)
  local heard = dice.several(1, 6, function() return dice.pick(NAMES) end)
  add(lines, "Script(%q, function()", script)
  for index, name in ipairs(heard) do
    local event = name == "damage" and "On.DamageTaken()" or ("On.Message(%q)"):format(name)
    local serial = name == "damage" and "Event.Amount()" or "Message.Arg.serial"
    heard[name] = true
    add(lines, '  %s.Do(Debug.Log(Object.Self().Id(), " gets ", %s, " in %d"))', event, serial, index)
  end
  add(lines, "end)")
  return heard
end

local function sending(name, receiver, serial)
  if not receiver then return ("Message.Broadcast(%q, { serial = %d })"):format(name, serial) end
  if name == "damage" then return ("Object.Damage(Var.objects.At(%d), %d)"):format(receiver, serial) end
  return ("Message.Send(Var.objects.At(%d), %q, { serial = %d })"):format(receiver, name, serial)
end

--- Messages of one name that come in a row are one pass's events: a handler takes them all before the next does.
local function receive(object, name, serial, tick)
  local run = object.runs[#object.runs]
  if not (run and run.name == name and run.tick == tick) then
    run = { name = name, tick = tick }
    table.insert(object.runs, run)
  end
  table.insert(run, serial)
end

local function predict(lines, id, object)
  for _, run in ipairs(object.runs) do
    for handler, name in ipairs(object.heard) do
      for _, serial in ipairs(name == run.name and run or {}) do add(lines, "%d gets %d in %d", id, serial, handler) end
    end
  end
end

--- The order among receivers is not the subject here.
local function by_receiver(lines)
  local keys = {}
  for index, line in ipairs(lines) do keys[index] = tonumber(line:match("%d+")) << 20 | index end
  table.sort(keys)
  for index, key in ipairs(keys) do keys[index] = lines[key & 0xfffff] end
  return keys
end

local function mail_game()
  local lines, heard, expected = {}, {}, {}
  for index = 1, #NAMES - 1 do add(lines, "Message.Declare(%q, { serial = 0 })", NAMES[index]) end
  for _, script in ipairs(SCRIPTS) do heard[script] = add_script(lines, script) end
  local objects = dice.several(1, 40, function()
    local script = dice.pick(SCRIPTS)
    return { script = script, heard = heard[script], runs = {} }
  end)
  add(lines, 'Var.objects = List("object", %d)', #objects)
  for _, object in ipairs(objects) do
    add(lines, "On.Ready().Do(Prefab.Instantiate(%q).Into(Var.made), Var.objects.Append(Var.made))", object.script)
  end
  for serial = 1, 60 do
    local name = dice.pick(NAMES)
    local receiver = (name == "damage" or dice.chance(0.7)) and math.random(#objects)
    local tick = (serial - 1) * TICKS // 60 + 1
    add(lines, "On.Update().Do(If(Time.Tick().Is(%d)).Then(%s))", tick, sending(name, receiver, serial))
    for index = receiver or 1, receiver or #objects do
      if objects[index].heard[name] then receive(objects[index], name, serial, tick) end
    end
  end
  -- Main has the first id.
  for index, object in ipairs(objects) do predict(expected, index + 1, object) end
  return { source = table.concat(lines, "\n"), ticks = TICKS, expected = expected, arrange = by_receiver }
end

describe("random messages", function()
  it("reach each receiver in the order sent", function() property.check(30, mail_game) end)
end)
