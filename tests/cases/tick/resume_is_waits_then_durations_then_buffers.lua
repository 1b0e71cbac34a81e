--! ticks 2
local function body()
  local function say(what) return Debug.Log(Object.Self(), " ", what) end
  Action("Late").Requires(Time.Tick().Is(2)).Start(say "retried")
  Action("Short").Duration(2 / 60).End(say "ended")
  On.Ready().Do(Action.Activate("Late").Buffer(1), Action.Activate("Short"), Wait(2 / 60), say "woke")
end
body()
Script("Other", body)
On.Ready().Do(Prefab.Instantiate("Other"))
--> Main woke
--> Other woke
--> Main ended
--> Other ended
--> Main retried
--> Other retried
