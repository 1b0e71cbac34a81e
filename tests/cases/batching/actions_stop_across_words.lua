-- The active actions are bits in several cells, and are stopped cell by cell, in declaration order.
local STARTED = { 120, 105, 104, 53, 52, 2, 1 }
Script("Juggler", function()
  Var.stopped = ""
  local names, starts = {}, {}
  for index = 1, 120 do
    names[index] = "A" .. index
    local action = Action(names[index]).Canceled(Var.stopped.Set(Text(Var.stopped, index, " ")))
    -- This waits its turn, so the action that it starts is not stopped with the rest.
    if index == 2 then action.Finally(Action.Activate("A60")) end
  end
  for index, number in ipairs(STARTED) do starts[index] = Action.Activate(names[number]) end
  Action.Group("All", names)
  On.Update().Do(
    starts, If((Object.Self().Id() % 2).Is(0)).Then(Action.Deactivate("A53")), Action.Cancel("All"),
    If(Object.Self().Id().Below(4)).Then(Debug.Log(Var.stopped, Action.IsActive("A60"))))
end)
On.Ready().Do(For(20).Do(Prefab.Instantiate("Juggler")))
--> 1 2 52 104 105 120 true
--> 1 2 52 53 104 105 120 true
