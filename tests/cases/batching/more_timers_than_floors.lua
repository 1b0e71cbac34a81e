--! ticks 45
Script("Sleeper", function()
  for tick = 1, 40 do
    local onTime = If(Time.Tick().Is(tick + Object.Self().Id() % 2)).Then(GVar.onTime.Increment())
    On.After(tick / 60).Do(If((Object.Self().Id() % 2).Is(1)).Then(Wait(0)), onTime)
  end
end)
On.Ready().Do(For(130).Do(Prefab.Instantiate("Sleeper")))
When.Quit().Do(Debug.Log(GVar.onTime))
--> 5200
