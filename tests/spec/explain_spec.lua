local harness = require "support.harness"

--- What `ondo explain` says of a script Cell with these lines, the first of which is line 2.
local function explain(...)
  local source = 'Script("Cell", function()\n' .. table.concat({ ... }, "\n") .. "\nend)\n"
  local folder <close> = harness.folder { ["main.lua"] = source }
  local result = folder:ondo("explain", ".")
  assert.same({ "", 0 }, { result.err, result.status })
  local lines = harness.lines(result.out)
  assert.same({ "Main", "Cell" }, { lines[1], lines[2] })
  return table.move(lines, 3, #lines, 1, {})
end

describe("ondo explain", function()
  for what, block in pairs {
    ["moves its own object"] = "Transform.Move(Vector2.up)",
    ["reads a global that it does not write"] = "Var.n.Set(GVar.n)",
    ["sums into a global that it does not read"] = "GVar.n.Add(Var.n)",
    ["logs, spawns and destroys"] = 'Debug.Log(Var.n), Prefab.Instantiate("Cell"), Object.Destroy()',
    ["follows its script-mates"] = 'Transform.MoveTowards("Cell", 1)',
    ["draws random numbers"] = "Var.n.Set(Random.Range(0, 1))",
  } do
    it("batches a handler that " .. what, function()
      local lines = explain("Var.n, GVar.n = 0, 0", "On.Update().Do(" .. block .. ")")
      assert.same({ "  main.lua:3: On.Update: batched" }, lines)
    end)
  end

  it("names the block and line that make a handler serial", function()
    local lines = explain("Var.mine = 0; On.Update().Do(", "GVar.ticket.Increment(),", "Var.mine.Set(GVar.ticket))")
    assert.equal(2, #lines)
    assert.equal("  main.lua:2: On.Update: serial", lines[1])
    assert.matches("^    main%.lua:%d: .*reads GVar%.ticket, which %.Increment on line 3 changes", lines[2])
  end)

  for _, value in ipairs { "Math.Min(GVar.v + 1, 5)", "Math.Abs(GVar.v - 1)", "Math.Floor(GVar.v) * 2 + 1" } do
    it("blames the write on .Set, and not on " .. value, function()
      local lines = explain("GVar.v = 0", "On.Update().Do(GVar.v.Set(", value .. "))")
      assert.matches("reads GVar%.v, which %.Set on line 3 changes", lines[2])
    end)
  end

  it("names menus and widgets", function()
    assert.same({
      '  main.lua:2: Menu("Won"): batched',
      '  main.lua:2: Menu("Lost"): batched',
      '  main.lua:3: UI.Label("Clock"): batched',
    }, explain('for _, name in ipairs { "Won", "Lost" } do Menu(name, { title = Time.Tick() }) end',
      'UI.Label("Clock", { text = Time.Tick() })'))
  end)

  it("keeps the rest batched when a branch is serial", function()
    local lines = explain("Var.child = Object.None", "On.Update().Do(If(Random.Chance(0.01)).Then(",
      'Prefab.Instantiate("Cell").Into(Var.child)))')
    assert.equal(2, #lines)
    assert.equal("  main.lua:3: On.Update: batched, with a serial part", lines[1])
    assert.matches("^    main%.lua:4: Prefab%.Instantiate needs its result at once", lines[2])
  end)

  it("says where objects step aside", function()
    assert.same({
      "  main.lua:2: On.Update: batched",
      "    main.lua:3: objects that reach Call step aside, and finish one by one",
    }, explain("On.Update().Do(Transform.Move(Vector2.up),", "Call(print))"))
  end)

  it("lists each handler in written order, with what follows its waits, and live drawings", function()
    assert.same({
      '  main.lua:2: On.Input("Fire").IsPressed: batched',
      '  main.lua:2: On.Input("Fire").IsPressed, after a wait: batched',
      "  main.lua:4: Draw.Circle: batched",
      "  main.lua:5: When.Changed: batched",
    }, explain('On.Input("Fire").IsPressed().Do(Wait(1))', "Draw.Box {}", "Draw.Circle { radius = Time.Elapsed() }",
      "When.Changed(Transform.Position()).Do()"))
  end)
end)
