local actions = require "models.actions"
local machines = require "models.machines"
local property = require "support.property"
local trees = require "models.trees"

local GAMES = 25

describe("a model agrees with", function()
  it("random nested machines", function() property.check(GAMES, machines.nested) end)
  it("random pushes and pops", function() property.check(GAMES, machines.priority) end)
  it("random actions and rules", function() property.check(GAMES, actions.game) end)
  it("random trees", function() property.check(GAMES, trees.game) end)
end)
