-- A batch hands a loop over to the scalar executor after 65,536 rounds, with all that the loop remembers.
Script("Counter", function()
  On.Ready().Do(
    For(65530 + Object.Self().Id()).Do(Local.sum.Add(Loop.Index() % 2)),
    If((Object.Self().Id() % 4).Is(2)).Then(Debug.Log(Local.sum)))
end)
On.Ready().Do(For(9).Do(Prefab.Instantiate("Counter")))
--> 32766
--> 32768
--> 32770
