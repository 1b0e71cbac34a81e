Script("Watcher", function()
  local leader = Inject("leader")
  When.Changed(leader).Do(Debug.Log(Time.Tick(), ": follows ", leader, " with ", leader.Var.hp))
end)
local leader = Anchor("leader")
Script("Knight", function() Var.hp = 5 end)
Script("Queen", function() Var.hp = 9 end)
On.Ready().Do(Prefab.Instantiate("Watcher"))
On.Update().Do(
  If(Time.Tick().Is(1)).Then(Prefab.Instantiate("Knight").Into(leader)),
  If(Time.Tick().Is(2)).Then(leader.Set(Object.First("Knight"))),
  If(Time.Tick().Is(3)).Then(leader.Set(Prefab.Instantiate("Queen"))),
  If(Time.Tick().Is(4)).Then(Object.Destroy(leader))
)
--! ticks 5
--! resume 2
--> 1: follows Knight with 5
--> 3: follows Queen with 9
--> 4: follows none with 0
