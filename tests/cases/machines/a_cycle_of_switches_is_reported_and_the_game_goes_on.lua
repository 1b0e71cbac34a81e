--! ticks 2
--! exit 1
--! stderr main.lua:7: error: more than 32 requests in a row, for 'Pong', 'Ping'
Script("Ball", function()
  local m = StateMachine("M")
  m.State("Ping").Enter(GVar.n.Increment(), m.Switch("Pong"))
  m.State("Pong").Enter(GVar.n.Increment(), m.Switch("Ping"))
end)
On.Ready().Do(For(20).Do(Prefab.Instantiate("Ball")))
On.Update().Do(Debug.Log(GVar.n))
--> 660
--> 660
