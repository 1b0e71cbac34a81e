-- A sliding object never ends inside an obstacle or beyond one, however fast it goes.
local dice = require "support.dice"
local property = require "support.property"
local shapes = require "models.shapes"

local TICKS, SLIDERS = 12, 10
--- From the middle of the room to each of its walls, which are thin.
local ROOM = 12
--- Positions are printed with 14 digits, and a long way loses some more.
local ROUNDING = 1e-6

local function add(lines, format, ...) lines[#lines + 1] = format:format(...) end
local function between(low, high) return low + math.random() * (high - low) end
local function filled(dimensions, number) return shapes.point(dimensions, function() return number end) end

local function random_hitbox(dimensions, shift, largest)
  local function size() return dice.chance(0.2) and 0.01 or between(0.2, largest) end
  local hitbox = { offset = shapes.point(dimensions, function() return between(-shift, shift) end) }
  if dice.chance(0.4) then hitbox.radius = size() / 2 else hitbox.size = shapes.point(dimensions, size) end
  return hitbox
end

local function pose_at(position, turned)
  local angles = shapes.point(#position == 2 and 1 or 3, function() return turned and between(0, 360) or 0 end)
  return { position = position, angles = angles, scale = filled(#position, 1) }
end

local function deepest(hitboxes, pose, obstacles)
  local depth = 0
  for _, hitbox in ipairs(hitboxes) do
    local solid = shapes.place(hitbox, pose)
    for _, obstacle in ipairs(obstacles) do depth = math.max(depth, shapes.depth(solid, obstacle.solid)) end
  end
  return depth
end

local function random_obstacles(dimensions)
  local obstacles = dice.several(0, 14, function()
    local position = shapes.point(dimensions, function() return between(-ROOM, ROOM) end)
    return { hitbox = random_hitbox(dimensions, 0, 12), pose = pose_at(position, dice.chance(0.7)) }
  end)
  for wall = 0, 2 * dimensions - 1 do
    local axis, position, size = wall // 2 + 1, filled(dimensions, 0), filled(dimensions, 3 * ROOM)
    position[axis], size[axis] = wall % 2 == 0 and ROOM or -ROOM, 0.01
    obstacles[#obstacles + 1] = { hitbox = { offset = filled(dimensions, 0), size = size }, pose = pose_at(position) }
  end
  for _, obstacle in ipairs(obstacles) do obstacle.solid = shapes.place(obstacle.hitbox, obstacle.pose) end
  return obstacles
end

local function spawn(lines, script, pose)
  local text = "On.Ready().Do(Prefab.Instantiate(%q).At(%s).Into(Var.made), Var.made.Do(Transform.SetRotation(%s)))"
  add(lines, text, script, shapes.vector_text(pose.position), shapes.rotation_text(pose.angles))
end

--- It keeps its course for a while, and so presses into corners.
local SLIDER = [[
Script("Slider", function()
  %s
  local function any() return Random.Range(-1, 1) end
  On.Update().Do(
    If(Time.Tick().Is(1)).Then(Debug.Log(Object.Self().Id(), " ", Transform.Position())),
    If(Random.Chance(0.4)).Then(Var.course.Set(Vector%d(%s) * 10 ^ Random.Range(1, %d))),
    Var.velocity.Set(Var.course),
    Transform.Slide(Var.velocity, "Solid"),
    Debug.Log(Object.Self().Id(), " ", Transform.Position()))
end)]]

local function sliding_game()
  local dimensions, lines, poses, hitbox_lines = math.random(2, 3), {}, {}, {}
  local obstacles = random_obstacles(dimensions)
  local hitboxes = dice.several(1, 2, function() return random_hitbox(dimensions, dice.pick { 0, 0.5 }, 2) end)
  for index, hitbox in ipairs(hitboxes) do hitbox_lines[index] = shapes.hitbox_text(hitbox) end
  add(lines, 'Game { space = "%dd" }', dimensions)
  local course, fastest = ("any()"):rep(dimensions, ", "), dice.pick { 4, 12 }
  add(lines, SLIDER, table.concat(hitbox_lines, "\n  "), dimensions, course, fastest)
  -- Main has the first id.
  for id = 2, SLIDERS + 1 do
    repeat
      poses[id] = pose_at(shapes.point(dimensions, function() return between(1 - ROOM, ROOM - 1) end), dice.chance(0.5))
    until deepest(hitboxes, poses[id], obstacles) == 0
    spawn(lines, "Slider", poses[id])
  end
  for index, obstacle in ipairs(obstacles) do
    add(lines, 'Script("Solid%d", function() Tag("Solid") %s end)', index, shapes.hitbox_text(obstacle.hitbox))
    spawn(lines, "Solid" .. index, obstacle.pose)
  end

  local function inspect(printed)
    if #printed ~= SLIDERS * (TICKS + 1) then return "some positions are missing" end
    for _, line in ipairs(printed) do
      local pose, position = poses[tonumber(line:match("%d+"))], {}
      for cell in line:match("%((.*)%)"):gmatch("[^, ]+") do position[#position + 1] = tonumber(cell) end
      pose.position = position
      for _, cell in ipairs(shapes.place(hitboxes[1], pose).centre) do
        if math.abs(cell) > ROOM then return line .. " is beyond a wall" end
      end
      local depth = deepest(hitboxes, pose, obstacles)
      if depth > ROUNDING then return ("%s is %g inside an obstacle"):format(line, depth) end
    end
  end
  return { source = table.concat(lines, "\n"), ticks = TICKS, inspect = inspect }
end

describe("random slides", function()
  it("end neither inside an obstacle nor beyond a wall", function() property.check(30, sliding_game) end)
end)
