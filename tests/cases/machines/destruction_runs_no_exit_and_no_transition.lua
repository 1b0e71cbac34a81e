--! ticks 2
Script("Moth", function()
  local m = StateMachine("M")
  m.State("Fly").Update(m.Switch("Land"), Object.Destroy()).Exit(Debug.Log("never")).To("Land")
  m.State("Land").Enter(Debug.Log("never"))
end)
On.Ready().Do(For(10).Do(Prefab.Instantiate("Moth")))
On.Update().Do(Debug.Log(Object.Count("Moth")))
--> 10
--> 0
