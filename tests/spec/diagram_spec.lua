local harness = require "support.harness"

local GAME = [[
Script('Say "hi" \\', function()
  Var.hp = 1
  local ai = StateMachine("AI")
  ai.State("Ground").To("A&B\"; x -> y").When(Var.hp.Above(3))
  ai.State("Idle").In("Ground").To("Idle").After(2)
  ai.State("A&B\"; x -> y")
  ai.Any().To("Ground").When(Var.hp.AtMost(0))
  Action("Jab").Duration(0.3).Start(Action.Activate("Cross"))
  Action("Cross")
  Action("Dodge")
  Action.Group("Attacks", { "Jab", "Cross" })
  Action.Rule("Attacks").Blocks("Dodge")
  Action.Rule("Dodge").Cancels("Jab")
  Action.Combo("Punches", { "Jab", "Cross" }).Window(0.1, 0.5)
  BehaviorTree("Brain").Root(Tree.Guard(Var.hp.Is(1), Tree.Action("Dodge")))
end)
]]

describe("explain, of behaviour,", function()
  it("prints the expanded rule table, with every turn batched", function()
    local folder <close> = harness.folder { ["main.lua"] = GAME }
    assert.same({
      "Main",
      'Say "hi" \\',
      '  main.lua:3: StateMachine("AI") first state: batched',
      '  main.lua:3: StateMachine("AI"): batched',
      '  main.lua:8: Action("Jab") Duration: batched',
      '  main.lua:15: BehaviorTree("Brain"): batched',
      "  Action rules",
      "    Jab: blocked by Jab; cancels nothing",
      "    Cross: blocked by Cross; cancels nothing",
      "    Dodge: blocked by Cross, Dodge; cancels Jab",
    }, harness.lines(folder:ondo("explain", ".").out))
  end)

  it("finds the guard workload fully batched", function()
    local folder <close> = harness.folder()
    local lines = harness.lines(folder:ondo("explain", harness.root .. "/tests/bench/games/guard.lua").out)
    assert.matches('StateMachine%("AI"%): batched$', lines[#lines])
    for _, line in ipairs(lines) do assert.is_true(not line:match "^ " or line:match ": batched$" ~= nil, line) end
  end)

  it("gives Graphviz the machines, trees and rules, with names that stay text", function()
    local folder <close> = harness.folder { ["main.lua"] = GAME }
    folder:write("game.dot", folder:ondo("explain", "--dot", ".").out)
    local script = [[E { printf("%s > %s: %s\n", $.tail.label, $.head.label, $.label) }]]
    local listed = folder:run { "gvpr", script, "game.dot" }
    assert.same({ "", 0 }, { listed.err, listed.status })
    local edges = harness.lines(listed.out)
    table.sort(edges)
    assert.same({
      "Cross > Dodge: blocks",
      "Dodge > Jab: cancels",
      'Ground > A&amp;B"; x -> y: when line 4',
      "Guard\\nline 15 > Action Dodge\\nline 15: ",
      "Idle > Idle: after 2 s",
      "Jab > Cross: Punches",
      "any state > Ground: when line 7",
    }, edges)
    harness.assert_contains(folder:run { "dot", "-Tsvg", "game.dot" }.out, "Say &quot;hi&quot; \\: AI")
  end)
end)
