local harness = require "support.harness"

local function check(source)
  local folder <close> = harness.folder { ["main.lua"] = source }
  return folder:ondo("check", ".")
end

local function refuses(cases)
  for _, case in ipairs(cases) do
    it("refuses: " .. case[2], function()
      assert.same({ out = "", err = "main.lua:" .. case[2] .. "\n", status = 1 }, check(case[1]))
    end)
  end
end

describe("services", function()
  refuses {
    { 'Provide("speed", 1)\nVar.x = Inject("sped")', "2: error: nothing provides 'sped'; did you mean 'speed'?" },
    { 'Provide("a", 1)\nProvide("a", 1)', "2: error: 'a' is already provided at main.lua:1" },
    { 'Anchor("a")\nAnchor("a")', "2: error: 'a' is already provided at main.lua:1" },
    { 'Provide("a", Inject("a"))', "1: error: these providers need each other: a (main.lua:1) -> a" },
    { 'Provide("a", Inject("b") + 1)\nProvide("b", { Inject("c") })\nProvide("c", Inject("a"))',
      "1: error: these providers need each other: b (main.lua:2) -> c (main.lua:3) -> a (main.lua:1) -> b" },
    { 'Provide("a")', "1: error: Provide takes a name and one value; put several blocks in braces" },
    { "Inject(1)", "1: error: Inject takes a name in quotes, not a number" },
    { 'Provide("a", "text")\nOn.Ready().Do(Wait(Inject("a")))',
      "2: error: 'seconds' of Wait must be a number, not text" },
    { 'On.Ready().Do(Anchor("a").Set(1))', "1: error: what goes into the anchor 'a' must be an object, not a number" },
    { 'Provide("a", { speed = 1 })\nVar.x = Inject("a").sped', "2: error: 'a' has no .sped; did you mean 'speed'?" },
  }
end)

describe("callbacks", function()
  local function with_heal(blocks)
    return 'local heal = Routine("Heal(object target, number amount)")\nOn.Ready().Do(' .. blocks .. ")"
  end
  local SIGNATURE = '"Heal(object target, number amount = 1) -> number"'

  refuses {
    { with_heal 'Callback("Hael").Run()',
      "2: error: there is no routine or host function 'Hael'; did you mean 'Heal'?" },
    { with_heal "heal.Run(1)", "2: error: Heal needs 'target', which is an object, and nothing binds or gives it" },
    { with_heal "heal.Run(1, 2)",
      "2: error: Heal has no place for argument 2, which is a number; it still takes (object target)" },
    { with_heal "heal.Run { amuont = 1 }", "2: error: Heal has no parameter 'amuont'; did you mean 'amount'?" },
    { with_heal "heal.Bind(1).Run { amount = 1 }", "2: error: 'amount' of Heal is already bound" },
    { with_heal "heal.Run(Object.None, { amount = true })", "2: error: 'amount' of Heal must be a number, not a bool" },
    { with_heal "Debug.Log(heal.Run(Object.None, 1))", "2: error: Heal gives no value" },
    { with_heal "Debug.Log(heal)",
      "2: error: the callback of main.lua:1 is no value until it is run; follow it with .Run(...)" },
    { with_heal "Time.Tick().Run()",
      '2: error: .Run must follow a callback, such as Callback("Name"), and not Time.Tick' },
    { with_heal "Return()", "2: error: Return() is not inside a routine; Stop() ends a handler's run" },
    { with_heal "Wait(Routine.Arg.amount)", "2: error: Routine.Arg.amount is not inside a routine" },
    { 'Routine("A()")\nRoutine("A()")', "2: error: the routine 'A' is already declared at main.lua:1" },
    { 'Routine("A(numbr x)")', "1: error: there is no type 'numbr'; did you mean 'number'?" },
    { 'Routine("A(number x, bool x)")', "1: error: A has two parameters called 'x'" },
    { 'Routine("A")', "1: error: 'A' is no signature; write one as in " .. SIGNATURE },
    { 'Routine("A(x)")', "1: error: a parameter is a type and a name, not 'x'; write it as in " .. SIGNATURE },
    { 'Routine("A()", Callback("B").Run())\nRoutine("B()", Inject("c").Run())\nProvide("c", Callback("A"))',
      "1: error: a routine cannot run itself, even by way of others: "
      .. "B (main.lua:2) -> c (main.lua:3) -> A (main.lua:1) -> B" },
    { 'On.Ready().Do(Routine("A() -> number").Run())', "1: error: A gives a number, but has no Return(...)" },
    { 'On.Ready().Do(Routine("A() -> bool", Return(1)).Run())',
      "1: error: what A returns must be a bool, not a number" },
    { 'On.Ready().Do(For(2).Do(Routine("A()", Break()).Run()))',
      "1: error: Break() is not inside a loop; Stop() ends a handler's run" },
    { 'On.Ready().Do(Wait(Routine("A() -> number", Wait(1), Return(1)).Run()))',
      "1: error: A waits, so it cannot be a value; run it in a list of blocks, with .Into(variable)" },
  }

  it("leave a handler batched", function()
    local folder <close> = harness.folder { ["main.lua"] = [[
      local clamp = Routine("Clamp(number x, number most) -> number",
        If(Routine.Arg.x.Above(Routine.Arg.most)).Then(Return(Routine.Arg.most)), Return(Routine.Arg.x))
      local leader = Anchor("leader")
      Script("Unit", function()
        Var.x = 0
        On.Update().Do(Var.x.Set(Inject("limit").Run(Var.x + leader.Id())))
      end)
      Provide("limit", clamp.Bind { most = 5 })]] }
    assert.equal("Main\nUnit\n  main.lua:6: On.Update: batched\n", folder:ondo("explain", ".").out)
  end)
end)
