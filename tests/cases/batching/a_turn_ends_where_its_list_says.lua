--! ticks 3
-- Each group of nine ends its state's Update in another way. The transition may follow only where nothing happened.
local WAYS = { "plain", "switch", "call", "idle call", "destroy", "disable", "wait", "action" }
for _, way in ipairs(WAYS) do GVar[way] = 0 end
Script("Actor", function()
  local way = (Object.Self().Id() - 2) % #WAYS + 1
  local function count(amount)
    local blocks = {}
    for index, name in ipairs(WAYS) do blocks[index] = If(way.Is(index)).Then(GVar[name].Add(amount)) end
    return blocks
  end
  local machine = StateMachine("Mind")
  machine.State("Start").Update(
    If(way.Is(2)).Then(machine.Switch("Switched"))
      .ElseIf(way.Is(3)).Then(Call(function(self) self.Do(machine.Switch("Switched")) end))
      .ElseIf(way.Is(4)).Then(Call(function() end))
      .ElseIf(way.Is(5)).Then(Object.Destroy())
      .ElseIf(way.Is(6)).Then(Object.Disable())
      .ElseIf(way.Is(7)).Then(Wait(0), count(10000))
      .ElseIf(way.Is(8)).Then(Action.Activate("Wave"))
      .Else(count(0))
  ).To("Followed").When(Time.Tick().AtLeast(IfElse(way.Is(7), 2, 1)))
  machine.State("Followed").Enter(count(1))
  machine.State("Switched").Enter(count(100))
  Action("Wave").Start(count(10000), Action.Deactivate("Wave")).End(count(100))
end)
On.Ready().Do(For(9 * #WAYS).Do(Prefab.Instantiate("Actor")))
for _, way in ipairs(WAYS) do When.Quit().Do(Debug.Log(way, " ", GVar[way])) end
--> plain 9
--> switch 900
--> call 900
--> idle call 9
--> destroy 0
--> disable 0
--> wait 90009
--> action 90909
