-- main.c spawns the knight, gives it Host.Absorb, and reads its hp.
Script("Knight", function()
  Var.hp = 100
  On.Ready().Do(Debug.Log("Lua: a knight arrives with ", Var.hp, " hp"))
  On.Every(0.9).Do(Var.hp.Subtract(Host.Absorb(10)), Debug.Log("Lua: a blow leaves ", Var.hp))
end)
