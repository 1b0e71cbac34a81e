-- The optimiser compares a length by its square, and fuses an absolute value into its test. Plain Lua does neither.
local LIMITS = { 0, 1e-170, 0.1, 1, 2, 3, 7.25, 12345.678, 1e160, math.huge, -1, 0 / 0 }
local TESTS = {
  Below = function(a, b) return a < b end,
  AtMost = function(a, b) return a <= b end,
  Above = function(a, b) return a > b end,
  AtLeast = function(a, b) return a >= b end,
}

--- A few doubles to either side of each limit, along an axis and aslant.
local points = { { 0 / 0, 0 }, { -math.huge, 1 }, { 1e200, 1e200 } }
for _, limit in ipairs(LIMITS) do
  for step = -3, 3 do
    local length = limit * (1 + step * 2 ^ -53)
    for _, point in ipairs { { -length, 0 }, { length * 0.6, limit * 0.8 }, { limit, length * 2 ^ -26 } } do
      table.insert(points, point)
    end
  end
end

--- What is measured, in blocks and in plain Lua.
local MEASURES = {
  length = { Var.v.Length(), function(x, y) return math.sqrt(x * x + y * y) end },
  magnitude = { Math.Abs(Var.v.x), math.abs },
}

for name, measure in pairs(MEASURES) do
  local blocks, spawns = {}, {}
  for index, point in ipairs(points) do
    local digest = 0
    for _, limit in ipairs(LIMITS) do
      for test, holds in pairs(TESTS) do
        digest = digest * 2 + (holds(measure[2](point[1], point[2]), limit) and 1 or 0)
        if index == 1 then
          table.insert(blocks, { Local.digest.Multiply(2), If(measure[1][test](limit)).Then(Local.digest.Increment()) })
        end
      end
    end
    spawns[index] = Prefab.Instantiate(name).With { v = Vector2(point[1], point[2]), digest = digest }
  end
  Script(name, function()
    Var.v, Var.digest = Vector2.zero, 0
    On.Update().Do(blocks, If(Local.digest.Is(Var.digest)).Then(GVar.right.Increment()).Else(Debug.Log(name, Var.v)))
  end)
  On.Ready().Do(spawns)
end
When.Quit().Do(Debug.Log(GVar.right, " of ", #points * 2))
--> 510 of 510
