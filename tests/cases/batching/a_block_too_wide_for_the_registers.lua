-- One expression reads more variables than a batch has registers.
Script("Wide", function()
  local terms = {}
  for i = 1, 1100 do
    Var["v" .. i] = i
    terms[i] = Var["v" .. i]
  end
  On.Ready().Do(
    Var.v7.Set(Object.Self().Id() * 1000),
    If((Object.Self().Id() % 4).Is(2)).Then(Debug.Log(Math.Max(table.unpack(terms)))))
end)
On.Ready().Do(For(9).Do(Prefab.Instantiate("Wide")))
--> 2000
--> 6000
--> 10000
