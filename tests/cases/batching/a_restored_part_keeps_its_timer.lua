--! ticks 8
Script("Fuse", function()
  Var.delay = 0.1
  Build.Part("delay")
  On.After(Var.delay).Do(GVar.burnt.Increment())
end)
On.Ready().Do(For(10).Do(Prefab.Instantiate("Fuse")), Wait(0), Build.Remember())
On.After(2 / 60).Do(ForEach("Fuse").Do(Loop.Item().Var.delay.Set(100)))
On.After(4 / 60).Do(Build.Restore())
When.Changed(GVar.burnt).Do(Debug.Log(GVar.burnt, " at ", Time.Tick()))
--> 10 at 6
