-- Vectors as plain Lua values, for `Call`: tables of x, y and perhaps z, with arithmetic.
local blocks = require "ondo.blocks"

---@class ondo.Vector
---@field x number
---@field y number
---@field z number?

local Vector = {}

---@param operate fun(a: number, b: number): number
---@param event string
---@return fun(a: any, b: any): any
local function by_component(operate, event)
  return function(a, b)
    -- With a block, the result is a block too.
    if blocks.is_block(b) then return blocks.operators[event](a, b) end
    local result = {}
    for _, axis in ipairs { "x", "y", "z" } do
      local left, right = type(a) == "table" and a[axis], type(b) == "table" and b[axis]
      if left or right then
        result[axis] = operate(left or tonumber(a) or 0, right or tonumber(b) or 0)
      end
    end
    return setmetatable(result, Vector)
  end
end

Vector.__add = by_component(function(a, b) return a + b end, "add")
Vector.__sub = by_component(function(a, b) return a - b end, "sub")
Vector.__mul = by_component(function(a, b) return a * b end, "mul")
Vector.__div = by_component(function(a, b) return a / b end, "div")

---@param v ondo.Vector
function Vector.__unm(v) return v * -1 end

---@param a ondo.Vector
---@param b ondo.Vector
function Vector.__eq(a, b)
  return getmetatable(a) == getmetatable(b) and a.x == b.x and a.y == b.y and a.z == b.z
end

---@param v ondo.Vector
function Vector.__tostring(v)
  return (v.z and "(%.14g, %.14g, %.14g)" or "(%.14g, %.14g)"):format(v.x, v.y, v.z)
end

return Vector
