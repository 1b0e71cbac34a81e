-- Random choices for generated tests. They follow math.randomseed, which gives the same numbers on every machine.
local dice = {}

function dice.chance(probability) return math.random() < probability end

function dice.pick(items) return items[math.random(#items)] end

--- Picks among tables by their `weight`, which is 1 if left out.
function dice.weighted(items)
  local total = 0
  for _, item in ipairs(items) do total = total + (item.weight or 1) end
  local left = math.random() * total
  for _, item in ipairs(items) do
    left = left - (item.weight or 1)
    if left < 0 then return item end
  end
  return items[#items]
end

--- An array of `least` to `most` results of make(index).
function dice.several(least, most, make)
  local items = {}
  for index = 1, math.random(least, most) do items[index] = make(index) end
  return items
end

function dice.shuffled(items)
  local copy = table.move(items, 1, #items, 1, {})
  for index = #copy, 2, -1 do
    local other = math.random(index)
    copy[index], copy[other] = copy[other], copy[index]
  end
  return copy
end

return dice
