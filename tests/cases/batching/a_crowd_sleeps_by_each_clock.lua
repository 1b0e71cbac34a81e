--! ticks 20
Script("Sleeper", function()
  local isChosen = Object.Self().Id().Is(100)
  local function say(what) return Debug.Log(Time.Tick(), ": ", what) end
  On.Ready().Do(
    Wait(IfElse(isChosen, 2 / 60, 100)), say("before the pause"),
    Wait(3 / 60).Unscaled(), say("in the pause"),
    Wait(1 / 60), say("after it"),
    Wait(1), say("a second at twenty times the speed"))
  On.After(-math.huge).Do(If(isChosen).Then(say("at once, and once")))
  On.Every(0 / 0).Do(say("never"))
end)
RunsWhilePaused()
On.Ready().Do(
  For(130).Do(Prefab.Instantiate("Sleeper")),
  Wait(3 / 60).Unscaled(), Time.Pause(),
  Wait(5 / 60).Unscaled(), Time.Resume(),
  Wait(1 / 60).Unscaled(), Time.SetScale(20))
--> 1: at once, and once
--> 2: before the pause
--> 5: in the pause
--> 9: after it
--> 12: a second at twenty times the speed
