--! ticks 420
Script("Timer", function()
  On.Ready().Do(
    Local.start.Set(Time.Tick()), Wait(2), Local.middle.Set(Time.Tick()), Wait(4.15),
    If(And((Local.middle - Local.start).Is(120), (Time.Tick() - Local.middle).Is(249))).Then(GVar.exact.Increment())
  )
end)
On.Ready().Do(For(50).Do(Prefab.Instantiate("Timer"), Wait(0)))
When.Quit().Do(Debug.Log(GVar.exact))
--> 50
