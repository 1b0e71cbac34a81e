-- One of 256 actions restarts on every tick, under a chosen number of rules.
local count, rules = Game.Arg.count or 10000, Game.Arg.rules or 5

Script("Fighter", function()
  Capacity(count)
  Action("Strike").Start(Var.strikes.Increment())
  for i = 1, 255 do Action("Other" .. i) end
  Action.Rule("Strike").Cancels("Strike")
  -- Every rule is about the action that is activated, and they reach all over the list of actions.
  for i = 2, rules do
    local other = "Other" .. i * 67 % 255 + 1
    if i % 2 == 0 then Action.Rule(other).Blocks("Strike") else Action.Rule("Strike").Cancels(other) end
  end
  On.Update().Do(Action.Activate("Strike"))
end)

On.Ready().Do(For(count).Do(Prefab.Instantiate("Fighter")))
When.Quit().Do(ForEach("Fighter").Do(Var.sum.Add(Loop.Item().Var.strikes)), Debug.Log(Var.sum))
