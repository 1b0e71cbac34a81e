-- Hitboxes as plain geometry, worked out in other ways than Ondo's: by corners, and by turning one angle at a time.
-- Points are arrays of two or three numbers. A pose is { position, angles, scale }.
local dice = require "support.dice"

local shapes = {}

function shapes.point(dimensions, make) return dice.several(dimensions, dimensions, make) end

local function map(point, change)
  local result = {}
  for axis, cell in ipairs(point) do result[axis] = change(cell, axis) end
  return result
end

local function dot(a, b) return a[1] * b[1] + a[2] * b[2] + (a[3] or 0) * (b[3] or 0) end
local function minus(a, b) return map(a, function(cell, axis) return cell - b[axis] end) end

local function cross(a, b)
  return { a[2] * b[3] - a[3] * b[2], a[3] * b[1] - a[1] * b[3], a[1] * b[2] - a[2] * b[1] }
end

function shapes.squared_distance(a, b)
  local x, y, z = a[1] - b[1], a[2] - b[2], (a[3] or 0) - (b[3] or 0)
  return x * x + y * y + z * z
end

-- ---- As Lua source ----

function shapes.number_text(number)
  if number ~= number then return "0 / 0" end
  if math.abs(number) == math.huge then return number > 0 and "1 / 0" or "-1 / 0" end
  return ("%.17g"):format(number)
end

local function cells_text(point) return table.concat(map(point, shapes.number_text), ", ") end

function shapes.vector_text(point) return ("Vector%d(%s)"):format(#point, cells_text(point)) end
function shapes.rotation_text(angles) return (#angles == 1 and "%s" or "Rotation(%s)"):format(cells_text(angles)) end

--- A hitbox is { offset, and radius or size }.
function shapes.hitbox_text(hitbox)
  local head = hitbox.radius and "Circle(" .. shapes.number_text(hitbox.radius) or "Box(" .. cells_text(hitbox.size)
  return ("Hitbox.%s).At(%s)"):format(head, shapes.vector_text(hitbox.offset))
end

-- ---- Placing ----

local function turn(point, from, to, degrees)
  local sine, cosine = math.sin(math.rad(degrees)), math.cos(math.rad(degrees))
  point[from], point[to] = point[from] * cosine - point[to] * sine, point[from] * sine + point[to] * cosine
end

--- In 3D: roll, then pitch, then yaw.
local function turned(point, angles)
  turn(point, 1, 2, angles[#angles])
  if #point == 3 then
    turn(point, 2, 3, angles[1])
    turn(point, 3, 1, angles[2])
  end
  return point
end

local function to_world(pose, point)
  local offset = turned(map(point, function(cell, axis) return cell * pose.scale[axis] end), pose.angles)
  return map(offset, function(cell, axis) return cell + pose.position[axis] end)
end

local function is_finite(point)
  for _, cell in ipairs(point) do
    if cell * 0 ~= 0 then return false end
  end
  return true
end

--- Gives { centre, radius }, and for a box, whose radius reaches its corners, also { axes, half, corners }.
--- A pose that is not finite gives nil: it touches nothing.
function shapes.place(hitbox, pose)
  if not (is_finite(pose.position) and is_finite(pose.angles) and is_finite(pose.scale)) then return nil end
  local solid, stretch = { centre = to_world(pose, hitbox.offset) }, map(pose.scale, math.abs)
  if hitbox.radius then
    solid.radius = hitbox.radius * math.max(table.unpack(stretch))
    return solid
  end
  solid.half = map(hitbox.size, function(size, axis) return size / 2 * stretch[axis] end)
  solid.radius = math.sqrt(dot(solid.half, solid.half))
  solid.axes = map(stretch, function(_, axis)
    return turned(map(stretch, function(_, other) return other == axis and 1 or 0 end), pose.angles)
  end)
  solid.corners = {}
  for signs = 1, 1 << #stretch do
    solid.corners[signs] = to_world(pose, map(hitbox.size, function(size, axis)
      return hitbox.offset[axis] + (signs >> (axis - 1) & 1 == 1 and size or -size) / 2
    end))
  end
  return solid
end

-- ---- Overlapping ----

local function ball_in_box(ball, box)
  local offset, outside, inside = minus(ball.centre, box.centre), 0, math.huge
  for axis, half in ipairs(box.half) do
    local beyond = math.abs(dot(offset, box.axes[axis])) - half
    outside, inside = outside + math.max(beyond, 0) ^ 2, math.min(inside, -beyond)
  end
  return ball.radius + (outside > 0 and -math.sqrt(outside) or inside)
end

local function shadow(box, direction)
  local low, high = math.huge, -math.huge
  for _, corner in ipairs(box.corners) do
    local along = dot(corner, direction)
    low, high = math.min(low, along), math.max(high, along)
  end
  return low, high
end

local function box_in_box(a, b)
  local depth = math.huge
  local function look_along(direction)
    local length = math.sqrt(dot(direction, direction))
    if length < 1e-6 then return end
    local a_low, a_high = shadow(a, direction)
    local b_low, b_high = shadow(b, direction)
    depth = math.min(depth, (a_high - b_low) / length, (b_high - a_low) / length)
  end
  for axis, own in ipairs(a.axes) do
    look_along(own)
    look_along(b.axes[axis])
    for _, theirs in ipairs(#own == 3 and b.axes or {}) do look_along(cross(own, theirs)) end
  end
  return depth
end

--- How deep two solids are in each other; not above zero if they are apart.
function shapes.depth(a, b)
  local of_balls = a.radius + b.radius - math.sqrt(shapes.squared_distance(a.centre, b.centre))
  if of_balls < 0 or not (a.axes or b.axes) then return of_balls end
  if a.axes and b.axes then return box_in_box(a, b) end
  return a.axes and ball_in_box(b, a) or ball_in_box(a, b)
end

return shapes
