--! ticks 4
--! exit 1
--! stderr main.lua:8: error: first
--! stderr main.lua:10: error: second
Script("Lamp", function()
  local m = StateMachine("M")
  m.State("On").Enter(GVar.entries.Increment()).To("Off")
  m.State("Off").Enter(Call(function() error("first") end), Debug.Log("never")).To("On")
  On.StateChanged(m).Do(GVar.heard.Increment())
  On.StateChanged(m).Do(GVar.failed.Increment(), Call(function() error("second") end))
end)
On.Ready().Do(For(10).Do(Prefab.Instantiate("Lamp")))
When.Quit().Do(Debug.Log(GVar.entries, " ", GVar.heard, " ", GVar.failed))
--> 30 50 10
