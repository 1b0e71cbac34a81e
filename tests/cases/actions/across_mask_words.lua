-- A mask has 52 actions to a word, and these rules and this combo reach over four words.
--! ticks 3
for i = 1, 160 do
  Action("a" .. i).Start(Debug.Log("start ", i)).End(Debug.Log("end ", i)).Canceled(Debug.Log("cancel ", i))
end
Action.Group("Some", { "a159", "a3", "a60", "a61" })
Action.Rule("a110").Cancels("Some")
Action.Rule("Some").Blocks("a2")
Action.Rule("a150").Blocks("a5")
Action.Combo("Chain", { "a150", "a5", "a70" }).Window(0, 1)
On.ActionRefused("a2").Do(Debug.Log("blocked by ", Action.Blocker()))

local function activate(...)
  local list = {}
  for i, name in ipairs { ... } do list[i] = Action.Activate(name) end
  return list
end
On.Update().Do(
  If(Time.Tick().Is(1)).Then(activate("a159", "a2", "a61", "a2", "a60", "a3", "a110")),
  If(Time.Tick().Is(2)).Then(activate("Chain", "Chain", "Chain")),
  If(Time.Tick().Is(3)).Then(activate("a159", "a3"), Action.Deactivate("Some"))
)
--> start 159
--> blocked by a159
--> start 61
--> blocked by a61
--> start 60
--> start 3
--> cancel 3
--> cancel 60
--> cancel 61
--> cancel 159
--> start 110
--> start 150
--> cancel 150
--> start 5
--> cancel 5
--> start 70
--> start 159
--> start 3
--> end 3
--> end 159
