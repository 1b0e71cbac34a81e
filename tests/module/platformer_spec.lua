-- The platformer, tested as its author would: with `require "ondo"` and nothing else.
local ondo = require "ondo"

describe("Fox Crossing", function()
  local world, fox

  before_each(function()
    world = ondo.load("samples/platformer"):tick(30)
    fox = world:first "Hero"
  end)

  after_each(function()
    assert.same({}, world:diagnostics())
    world:close()
  end)

  local function jump_height(ticks_held)
    local ground, highest = fox:position().y, -math.huge
    for tick = 1, 60 do
      world:set_input("Jump", tick <= ticks_held)
      world:tick()
      highest = math.max(highest, fox:position().y)
    end
    return highest - ground
  end

  it("jumps higher while the button is held", function()
    assert.is_true(jump_height(2) < 2)
    assert.near(3.3, jump_height(60), 0.2)
  end)

  it("loses a life in the water, and starts again at the checkpoint", function()
    fox:set_position { x = 5, y = 0 }
    world:tick(2)
    assert.equal("Hurt", fox:state "Body")
    assert.equal(2, world.GVar.lives)
    world:tick(90)
    assert.equal("Playing", fox:state "Body")
    assert.equal(fox.Var.checkpoint.x, fox:position().x)
  end)

  it("is over when the last life is lost", function()
    world.GVar.lives = 1
    fox:enter("Body", "Hurt")
    world:tick(90)
    assert.same({ "Ouch! Lives left: 0", "Game over" }, world:log())
  end)
end)
