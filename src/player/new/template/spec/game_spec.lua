-- Run `busted` in the game's folder.
local ondo = require "ondo"

describe("the game", function()
  ---@type ondo.World
  local world

  before_each(function() world = ondo.load(".") end)

  after_each(function()
    -- A handler that fails does not fail its tick, so look here.
    assert.same({}, world:diagnostics())
    world:close()
  end)

  it("moves the hero while D is held", function()
    world:key_down "D"
    world:tick(30)
    assert.near(4, assert(world:first "Hero"):position().x, 0.001)
  end)

  it("scores a gem, and sends a chaser", function()
    world:key_down "D"
    world:tick(45)
    assert.equal(1, world.GVar.score)
    assert.equal(1, world:count "Chaser")
  end)

  it("starts again after the hero is caught", function()
    world:spawn("Chaser", { position = { 2, 0 } })
    world:tick(120)
    assert.equal(0, world:count "Hero")
    world:key_tap "Return"
    world:tick(2)
    assert.equal(1, world:count "Hero")
    assert.equal(0, world:count "Chaser")
  end)
end)
