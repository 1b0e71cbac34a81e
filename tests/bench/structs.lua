-- The workloads for LuaJIT, on arrays of C structs: structs.lua WORKLOAD COUNT TICKS.
local ffi = require "ffi"
local name, count, ticks = arg[1], tonumber(arg[2]), tonumber(arg[3])
local DT, abs, sqrt, floor, min, max = 1 / 60, math.abs, math.sqrt, math.floor, math.min, math.max
local workloads = {}

ffi.cdef [[
  typedef struct { double x, y, vx, vy; } Ball;
  typedef struct { double x, y, vx, vy, hp; int state, since; } Guard;
  typedef struct { double x, y, vx, vy; int born; bool hit; } Shot;
  typedef struct { double price, purse; } Trader;
  typedef struct { double x, y; int hp; } Foe;
  typedef struct { int shot, next; } Link;
  typedef struct { int tick, first; } Cell;
  typedef struct { double x, y, vx, vy, ax, ay, stiffness; } Weight;
  typedef struct { double x, y, cx, cy, radius, angle, speed; } Moon;
  typedef struct { double x, y; } Point;
  typedef struct { double x, y, vx, vy, limit; const Point *target; } Missile;
  typedef struct { double x, y, vx, vy; int wake, at, steps, energy, pace, rest; } Worker;
]]

local function place(k) return k * 7919 % 1000 / 10 - 50, k * 104729 % 997 / 10 - 50 end
local function heading(k) return k * 31 % 17 - 8, k * 37 % 19 - 9 end

--- An array from 1 to `count`, each filled in by `fill(object, index)`.
local function array(type, fill)
  local all = ffi.new(type .. "[?]", count + 1)
  for k = 1, count do fill(all[k], k) end
  return all
end

local function scatter(o, k)
  o.x, o.y = place(k)
  o.vx, o.vy = heading(k)
end

local function spread(all)
  local sum = 0
  for i = 1, count do sum = sum + (abs(all[i].x) + abs(all[i].y)) end
  return sum
end

function workloads.bounce()
  local all = array("Ball", scatter)
  for _ = 1, ticks do
    for i = 1, count do
      local o = all[i]
      local x, y = o.x + o.vx * DT, o.y + o.vy * DT
      o.x, o.y = x, y
      if abs(x) > 50.003 then o.vx = -o.vx end
      if abs(y) > 50.003 then o.vy = -o.vy end
    end
  end
  return spread(all)
end

function workloads.guard()
  local all = array("Guard", function(o, k)
    scatter(o, k)
    o.hp, o.state = 100, 1
  end)
  for tick = 1, ticks do
    local hx, hy = tick % 600 / 10 - 30, 10
    for i = 1, count do
      local o = all[i]
      local state = o.state
      if state == 1 then
        local x, y = o.x + o.vx * DT, o.y + o.vy * DT
        o.x, o.y = x, y
        if sqrt((hx - x) * (hx - x) + (hy - y) * (hy - y)) < 25.003 then
          o.vx, o.vy, o.state = -o.vx, -o.vy, 2
        elseif tick - o.since >= 120 then
          o.vx, o.vy, o.since = -o.vx, -o.vy, tick
        end
      elseif state == 3 then
        o.hp = o.hp - 40 * DT
        if o.hp < 30.1 then o.state = 4 end
      else
        local dx, dy = hx - o.x, hy - o.y
        local d, speed = sqrt(dx * dx + dy * dy), state == 2 and 6 or -9
        if d > 0 then o.x, o.y = o.x + dx / d * speed * DT, o.y + dy / d * speed * DT end
        if state == 2 then
          dx, dy = hx - o.x, hy - o.y
          d = sqrt(dx * dx + dy * dy)
          if d < 8.003 then o.state = 3 elseif d > 35.003 then o.state, o.since = 1, tick end
        else
          o.hp = o.hp + 20 * DT
          if o.hp > 99.9 then o.state, o.since = 1, tick end
        end
      end
    end
  end
  return spread(all)
end

function workloads.shots()
  local all, n, sum = ffi.new("Shot[?]", count + 1), 0, 0
  for tick = 1, ticks do
    for i = n, 1, -1 do
      local o = all[i]
      o.x, o.y = o.x + o.vx * DT, o.y + o.vy * DT
      if tick - o.born >= 50 then
        sum = sum + abs(o.x)
        all[i], n = all[n], n - 1
      end
    end
    for k = tick + 1, tick + floor(count / 50) do
      n = n + 1
      local o = all[n]
      o.x, o.y, o.born = 0, 0, tick
      o.vx, o.vy = heading(k)
    end
  end
  return sum
end

function workloads.ledger()
  local all, bank, sum = array("Trader", function(o, k) o.price = k * 31 % 17 + 1 end), 100, 0
  for _ = 1, ticks do
    for i = 1, count do
      local o = all[i]
      if bank > o.price then
        bank, o.purse = bank - o.price, o.purse + o.price
      else
        bank, o.purse = bank + (o.purse * 0.5 + 7), o.purse * 0.5
      end
    end
  end
  for i = 1, count do sum = sum + all[i].purse end
  return sum
end

function workloads.swarm()
  local REACH, SIDE, MOST_SHOTS = 0.5 + 0.2503, 128, 1000
  local function far_place(k) return k * 7919 % 1000 / 2.5 - 200, k * 104729 % 997 / 2.5 - 200 end
  local foes = array("Foe", function(o, k) o.hp, o.x, o.y = 2, far_place(k) end)
  local shots, links = ffi.new("Shot[?]", MOST_SHOTS), ffi.new("Link[?]", MOST_SHOTS * 4)
  -- A cell counts only if it was written in this tick, so the grid is never cleared.
  local grid, middle, n, kills = ffi.new("Cell[?]", SIDE * SIDE), SIDE / 2 * (SIDE + 1), 0, 0
  for tick = 1, ticks do
    local hx, hy, live, linked = tick % 600 / 10 - 30, 10, 0, 0
    for i = 1, n do
      local s = shots[i]
      s.x, s.y = s.x + s.vx * DT, s.y + s.vy * DT
      if not s.hit and tick - s.born < 50 then
        live = live + 1
        shots[live] = s
      end
    end
    n = live + 10
    for i = 1, 10 do
      local s = shots[live + i]
      s.born, s.hit, s.x, s.y = tick, false, far_place(tick * 10 + i)
      s.vx, s.vy = heading(tick * 10 + i)
    end
    for i = 1, n do
      local s = shots[i]
      for cx = floor((s.x - REACH) / 4), floor((s.x + REACH) / 4) do
        for cy = floor((s.y - REACH) / 4), floor((s.y + REACH) / 4) do
          local cell = grid[middle + cx * SIDE + cy]
          linked = linked + 1
          links[linked].shot, links[linked].next = i, cell.tick == tick and cell.first or 0
          cell.tick, cell.first = tick, linked
        end
      end
    end
    for i = 1, count do
      local o = foes[i]
      local x, y = o.x, o.y
      local dx, dy = hx - x, hy - y
      local d = sqrt(dx * dx + dy * dy)
      if d > 0 then x, y = x + dx / d * DT, y + dy / d * DT end
      o.x, o.y = x, y
      local cell = grid[middle + floor(x / 4) * SIDE + floor(y / 4)]
      local link = cell.tick == tick and cell.first or 0
      while link > 0 do
        local s = shots[links[link].shot]
        if not s.hit and (s.x - x) * (s.x - x) + (s.y - y) * (s.y - y) < REACH * REACH then
          s.hit, o.hp = true, o.hp - 1
          if o.hp <= 0 then o.hp, o.x, o.y, kills = 2, -o.x, -o.y, kills + 1 end
        end
        link = links[link].next
      end
    end
  end
  return spread(foes) + kills
end

function workloads.springs()
  local all = array("Weight", function(o, k)
    o.stiffness, o.x, o.y = k % 23 + 2, place(k)
    o.ax, o.ay = heading(k)
  end)
  for _ = 1, ticks do
    for i = 1, count do
      local o = all[i]
      local x, y, vx, vy, stiffness = o.x, o.y, o.vx, o.vy, o.stiffness
      vx = max(min(vx + ((o.ax - x) * stiffness - vx * 0.2) * DT, 12), -12)
      vy = max(min(vy + ((o.ay - y) * stiffness - vy * 0.2) * DT, 12), -12)
      o.x, o.y, o.vx, o.vy = x + vx * DT, y + vy * DT, vx, vy
    end
  end
  return spread(all)
end

function workloads.orbits()
  local sin, cos, rad = math.sin, math.cos, math.rad
  local all = array("Moon", function(o, k)
    o.radius, o.angle, o.speed, o.cx, o.cy = k % 7 + 1, rad(k * 37 % 360), rad(k * 31 % 170 + 10), place(k)
  end)
  for _ = 1, ticks do
    for i = 1, count do
      local o = all[i]
      local angle, radius = o.angle + o.speed * DT, o.radius
      o.angle, o.x, o.y = angle, o.cx + cos(angle) * radius, o.cy + sin(angle) * radius
    end
  end
  return spread(all)
end

function workloads.homing()
  local hero, thrust = ffi.new("Point", 0, 10), 20 * DT
  local all = array("Missile", function(o, k)
    scatter(o, k)
    o.limit, o.target = k % 11 + 8, hero
  end)
  for tick = 1, ticks do
    hero.x = tick % 600 / 10 - 30
    for i = 1, count do
      local o = all[i]
      local x, y, vx, vy, target, limit = o.x, o.y, o.vx, o.vy, o.target, o.limit
      local dx, dy = target.x - x, target.y - y
      local d = sqrt(dx * dx + dy * dy)
      if d > 0 then vx, vy = vx + dx / d * thrust, vy + dy / d * thrust end
      local speed = sqrt(vx * vx + vy * vy)
      if speed > limit then vx, vy = vx / speed * limit, vy / speed * limit end
      o.x, o.y, o.vx, o.vy = x + vx * DT, y + vy * DT, vx, vy
    end
  end
  return spread(all)
end

function workloads.routines()
  local DECIDING, WALKING, RESTING = 0, 1, 2
  local function resume(o, tick)
    local at = o.at
    if at == RESTING then
      o.energy, o.vx, o.vy, o.at, o.wake = o.energy + 7, -o.vx, -o.vy, DECIDING, tick + 15
    elseif at == DECIDING and o.energy < 3 then
      o.at, o.wake = RESTING, tick + o.rest
    elseif at == WALKING and o.steps == 3 then
      o.at, o.wake = DECIDING, tick + 15
    else
      o.steps = at == WALKING and o.steps + 1 or 1
      o.x, o.y, o.energy, o.at, o.wake = o.x + o.vx, o.y + o.vy, o.energy - 1, WALKING, tick + o.pace
    end
  end
  local all = array("Worker", function(o, k)
    scatter(o, k)
    o.energy, o.pace, o.rest = k % 10, k * 13 % 41 + 20, k * 29 % 61 + 40
  end)
  for tick = 0, ticks do
    for i = 1, count do
      if all[i].wake <= tick then resume(all[i], tick) end
    end
  end
  return spread(all)
end

print(("%.14g"):format(workloads[name]()))
