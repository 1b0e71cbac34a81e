--! ticks 60
Script("Fan", function()
  Animation.Clip("Spin", { frames = { 1, 2, 3 }, fps = 600 })
  On.Ready().Do(Animation.Play("Spin"))
  for frame = 1, 3 do On.Animation("Spin").Frame(frame).Do(GVar["seen" .. frame].Increment()) end
  On.Animation("Spin").Finished().Do(GVar.laps.Increment())
end)
On.Ready().Do(For(10).Do(Prefab.Instantiate("Fan")))
When.Quit().Do(Debug.Log(GVar.seen1, " ", GVar.seen2, " ", GVar.seen3, " ", GVar.laps))
--> 2010 2000 2000 2000
