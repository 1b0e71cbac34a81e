-- Triggers and searches, which use grids and trees, against looking at every pair of objects.
local dice = require "support.dice"
local property = require "support.property"
local shapes = require "models.shapes"

local TICKS = 4
local SCRIPTS = { "A", "B", "C" }
local KINDS = { A = { A = true }, B = { B = true }, C = { C = true }, Pair = { A = true, B = true } }
local STAGES = { "Enter", "Stay", "Exit" }
--- Less than this is rounding.
local TOUCHING = 1e-9

local function add(lines, format, ...) lines[#lines + 1] = format:format(...) end
local function any_kind() return dice.pick { "A", "A", "B", "C", "Pair" } end

-- ---- Scenes ----

--- On a lattice, many distances tie and many shapes merely touch.
local function between(scene, low, high)
  local number = low + math.random() * (high - low)
  return scene.lattice and math.floor(number * 2) / 2 or number
end

local function random_hitbox(scene)
  local function size() return dice.chance(0.08) and 0 or between(scene, 0.5, 2.5) end
  local shift = dice.pick { 0, 0, 2 }
  local hitbox = { offset = shapes.point(scene.dimensions, function() return between(scene, -shift, shift) end) }
  if dice.chance(0.5) then hitbox.radius = size() / 2 else hitbox.size = shapes.point(scene.dimensions, size) end
  return hitbox
end

local NOT_FINITE = { 0 / 0, math.huge, -math.huge }

local ODDITIES = {
  function(pose) pose.scale[math.random(#pose.scale)] = dice.pick { 30, -300 } end,
  function(pose) pose.position[math.random(#pose.position)] = dice.pick { 1e4, -1e10 } + math.random() end,
  function(pose) pose.position[math.random(#pose.position)] = (math.random() - 0.5) * 1e300 end,
  function(pose) pose.position[math.random(#pose.position)] = dice.pick(NOT_FINITE) end,
  function(pose) pose.scale[math.random(#pose.scale)] = dice.pick(NOT_FINITE) end,
  function(pose) pose.angles[1] = 0 / 0 end,
}

local function random_pose(scene)
  local dimensions, turned, scaled = scene.dimensions, dice.chance(0.6), dice.chance(scene.scaling)
  local angles = dimensions == 2 and 1 or 3
  local pose = {
    position = shapes.point(dimensions, function(axis) return between(scene, -scene.span[axis], scene.span[axis]) end),
    angles = shapes.point(angles, function() return turned and between(scene, -2, 2) * 180 or 0 end),
    scale = shapes.point(dimensions, function() return scaled and between(scene, -2, 2) or 1 end),
  }
  if dice.chance(scene.oddness) then dice.pick(ODDITIES)(pose) end
  return pose
end

local function next_fate(before)
  if before == "destroyed" or dice.chance(0.04) then return "destroyed" end
  return dice.chance(0.1) and "disabled" or "enabled"
end

--- Each object has a pose and a fate for each tick.
local function random_scene(counts)
  local count = dice.pick(counts)
  local scene = { dimensions = math.random(2, 3), lattice = dice.chance(0.4), objects = {} }
  scene.scaling, scene.oddness = dice.pick { 0, 0.5 }, dice.pick { 0, 4 / (count + 20), 4 / (count + 20) }
  local side = count ^ (1 / scene.dimensions)
  scene.span = shapes.point(scene.dimensions, function() return side * dice.pick { 0.3, 1, 2 } end)
  local scripts = dice.pick { { "A" }, SCRIPTS, { "A", "A", "A", "A", "A", "B", "B", "C" } }
  for index = 1, count do
    -- Main has the first id.
    local object = { id = index + 1, script = dice.pick(scripts), poses = {}, fates = {} }
    for tick = 1, TICKS do
      object.poses[tick] = dice.chance(0.6) and object.poses[tick - 1] or random_pose(scene)
      object.fates[tick] = next_fate(object.fates[tick - 1])
    end
    scene.objects[index] = object
  end
  return scene
end

local DIRECTOR = [[
On.Ready().Do(ForEach(GVar.scripts).Do(Prefab.Instantiate(Loop.Item()).Into(Var.made), GVar.objects.Append(Var.made)))
On.Update().Do(ForEach(GVar.objects).Do(
  GVar.at.Increment(),
  If(GVar.fates.At(GVar.at).Is("disabled")).Then(Object.Disable(Loop.Item())).Else(Object.Enable(Loop.Item())),
  If(GVar.fates.At(GVar.at).Is("destroyed")).Then(Object.Destroy(Loop.Item())),
  Loop.Item().Do(
    Transform.SetPosition(GVar.positions.At(GVar.at)),
    Transform.SetRotation(GVar.rotations.At(GVar.at)),
    Transform.SetScale(GVar.scales.At(GVar.at)))))
local function report(title, ...) return Debug.Log(Time.Tick(), " ", title, ": ", Object.Self().Id(), " ", ...) end]]

--- `bodies` has the lines of each script.
local function source_of(scene, bodies)
  local lines, scripts, fates, positions, rotations, scales = {}, {}, {}, {}, {}, {}
  for _, object in ipairs(scene.objects) do add(scripts, "%q", object.script) end
  for tick = 1, TICKS do
    for _, object in ipairs(scene.objects) do
      add(fates, "%q", object.fates[tick])
      add(positions, "%s", shapes.vector_text(object.poses[tick].position))
      add(rotations, "%s", shapes.rotation_text(object.poses[tick].angles))
      add(scales, "%s", shapes.vector_text(object.poses[tick].scale))
    end
  end
  local function list(name, type, items)
    add(lines, "GVar.%s = List(%q, %d, { %s })", name, type, #items, table.concat(items, ", "))
  end
  add(lines, 'Game { space = "%dd" }\nGVar.objects = List("object", %d)', scene.dimensions, #scripts)
  list("scripts", "text", scripts)
  list("fates", "text", fates)
  list("positions", "vector" .. scene.dimensions, positions)
  list("rotations", scene.dimensions == 2 and "number" or "rotation", rotations)
  list("scales", "vector" .. scene.dimensions, scales)
  add(lines, "%s", DIRECTOR)
  for _, name in ipairs(SCRIPTS) do
    local tag = KINDS.Pair[name] and "Pair" or "Single"
    add(lines, "Script(%q, function()\n  Tag(%q)\n  %s\nend)", name, tag, table.concat(bodies[name], "\n  "))
  end
  return table.concat(lines, "\n")
end

local function enabled(scene, tick, scripts)
  local objects = {}
  for _, object in ipairs(scene.objects) do
    if scripts[object.script] and object.fates[tick] == "enabled" then objects[#objects + 1] = object end
  end
  return objects
end

--- After a destruction a pass has no promised order of objects. All other order is left as it came.
local function by_object_within_passes(lines)
  local entries, pass, title_before = {}, 0, nil
  for index, line in ipairs(lines) do
    local title, id = line:match("^(.-): (%d+)")
    if title ~= title_before then pass, title_before = pass + 1, title end
    entries[index] = (pass << 20 | tonumber(id)) << 20 | index
  end
  table.sort(entries)
  for index, entry in ipairs(entries) do entries[index] = lines[entry & 0xfffff] end
  return entries
end

local function game_of(scene, bodies, expected)
  return { source = source_of(scene, bodies), ticks = TICKS, expected = expected, arrange = by_object_within_passes }
end

-- ---- Triggers ----

local function overlap(a, b)
  for _, own in ipairs(a.solids) do
    for _, theirs in ipairs(b.solids) do
      if shapes.depth(own, theirs) > TOUCHING then return true end
    end
  end
  return false
end

--- Sets each object's `touched` and `touches`. One that is disabled forgets what it touched.
local function find_contacts(scene, tick, hitboxes)
  for _, object in ipairs(scene.objects) do object.touched, object.touches = object.touches or {}, {} end
  local objects = enabled(scene, tick, hitboxes)
  for index, object in ipairs(objects) do
    object.solids = {}
    for _, hitbox in ipairs(hitboxes[object.script]) do
      object.solids[#object.solids + 1] = shapes.place(hitbox, object.poses[tick])
    end
    for earlier = 1, index - 1 do
      local other = objects[earlier]
      if overlap(object, other) then object.touches[other], other.touches[object] = true, true end
    end
  end
end

local function predict_contacts(lines, scene, tick, handler)
  for _, object in ipairs(enabled(scene, tick, KINDS[handler.script])) do
    for _, other in ipairs(scene.objects) do
      local was, is = object.touched[other], object.touches[other]
      local stage = is and (was and "Stay" or "Enter") or was and "Exit"
      if stage == handler.stage and (not handler.kind or KINDS[handler.kind][other.script]) then
        add(lines, "%d %s: %d %d", tick, handler.title, object.id, other.fates[tick] == "destroyed" and 0 or other.id)
      end
    end
  end
end

local function trigger_game()
  local scene = random_scene { 1, 2, 5, 12, 30, 30, 70, 70, 250 }
  local hitboxes, bodies, handlers, expected = {}, {}, {}, {}
  for _, name in ipairs(SCRIPTS) do
    hitboxes[name], bodies[name] = dice.several(1, dice.pick { 1, 3 }, function() return random_hitbox(scene) end), {}
    for index, hitbox in ipairs(hitboxes[name]) do bodies[name][index] = shapes.hitbox_text(hitbox) end
    for _, stage in ipairs((name == "A" or dice.chance(0.7)) and dice.shuffled(STAGES) or {}) do
      local handler = { script = name, stage = stage, title = name .. stage, kind = dice.chance(0.6) and any_kind() }
      local with = handler.kind and (".With(%q)"):format(handler.kind) or ""
      add(bodies[name], "On.Trigger%s()%s.Do(report(%q, Trigger.Other().Id()))", stage, with, handler.title)
      handlers[#handlers + 1] = handler
    end
  end
  for tick = 1, TICKS do
    find_contacts(scene, tick, hitboxes)
    for _, handler in ipairs(handlers) do predict_contacts(expected, scene, tick, handler) end
  end
  return game_of(scene, bodies, expected)
end

-- ---- Searches ----

--- Everybody steps aside first: the centre moves with the caller, and the others are found where they were.
local SEARCHES = [[On.LateUpdate().Do(Transform.MoveBy(Vector2(STEP, 0)))
  On.LateUpdate().Do(
    report(TITLE, "nearest ", Object.Nearest(KIND).Id()),
    report(TITLE, "count ", Object.Within(KIND, RADIUS).Count()),
    report(TITLE, "odd ", Object.Within(KIND, RADIUS).Where((Loop.Item().Id() % 2).Is(1)).First().Id()),
    ForEach(Object.Within(KIND, RADIUS)).Do(
      report(TITLE, Loop.Item().Id()),
      If(Loop.Index().Is(LIMIT)).Then(Break())))]]
local LONGEST_WALK = 6

local function nearest_first(a, b) return a.squared < b.squared or a.squared == b.squared and a.id < b.id end

local function predict_search(lines, tick, search, object, others)
  local centre = { table.unpack(object.poses[tick].position) }
  centre[1] = centre[1] + search.step
  local within, nearest, odd = {}, nil, nil
  for _, other in ipairs(others) do
    local found = { id = other.id, squared = shapes.squared_distance(other.poses[tick].position, centre) }
    if other ~= object and found.squared == found.squared then
      if not nearest or nearest_first(found, nearest) then nearest = found end
      if found.squared <= search.radius ^ 2 then within[#within + 1] = found end
    end
  end
  table.sort(within, nearest_first)
  for _, found in ipairs(within) do odd = odd or found.id % 2 == 1 and found.id end
  local function report(text) add(lines, "%d %s: %d %s", tick, object.script, object.id, text) end
  report("nearest " .. (nearest and nearest.id or 0))
  report("count " .. #within)
  report("odd " .. (odd or 0))
  for index = 1, math.min(#within, LONGEST_WALK) do report(within[index].id) end
end

local function search_game()
  local scene = random_scene { 1, 3, 20, 50, 50, 120, 120, 250 }
  local searches, bodies, expected = {}, {}, {}
  for _, name in ipairs(SCRIPTS) do
    local search = { kind = any_kind(), step = dice.pick { 0, 0, 1.5 }, radius = dice.pick { 0, 1, 1.5, 2.5, 2.5, 5 } }
    if #scene.objects < 100 and dice.chance(0.2) then search.radius = math.huge end
    local words = { TITLE = ("%q"):format(name), KIND = ("%q"):format(search.kind), STEP = search.step }
    words.RADIUS, words.LIMIT = shapes.number_text(search.radius), LONGEST_WALK
    searches[name], bodies[name] = search, { (SEARCHES:gsub("%u%u+", words)) }
  end
  for tick = 1, TICKS do
    for _, name in ipairs(SCRIPTS) do
      local others = enabled(scene, tick, KINDS[searches[name].kind])
      for _, object in ipairs(enabled(scene, tick, KINDS[name])) do
        predict_search(expected, tick, searches[name], object, others)
      end
    end
  end
  return game_of(scene, bodies, expected)
end

describe("random scenes", function()
  it("raise the triggers that testing every pair does", function() property.check(30, trigger_game) end)
  it("find what looking at every object does", function() property.check(20, search_game) end)
end)
