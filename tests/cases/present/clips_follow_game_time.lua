--! ticks 16
Animation.Clip("Jab", { frames = { 1 }, fps = 15, loop = false })
for _, name in ipairs { "Sleeper", "Waker" } do
  Script(name, function()
    if name == "Waker" then RunsWhilePaused() end
    On.Ready().Do(Animation.Play("Jab"))
    On.Animation("Jab").Finished().Do(Debug.Log(name, " ", Time.Tick()))
  end)
  On.Ready().Do(Prefab.Instantiate(name))
end
On.Ready().Do(Time.Freeze(3 / 60), Wait(4 / 60).Unscaled(), Time.Pause(), Wait(5 / 60).Unscaled(), Time.Resume())
--> Waker 7
--> Sleeper 12
