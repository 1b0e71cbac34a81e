Script("Foe", function() Var.hp = 0 end)
On.Ready().Do(For(6).Do(Prefab.Instantiate("Foe").At(Vector2(Loop.Index(), 0)).With { hp = Loop.Index() % 2 }))
local hurt = Object.Within("Foe", 2).At(Vector2(6, 0)).Where(Loop.Item().Var.hp.Is(0))
On.Update().Do(Debug.Log(hurt.Count(), " ", hurt.First().Position(), " ", hurt.Any(), " ",
  hurt.Where(Loop.Item().Id().Above(99)).Any(), " ", Object.Within("Foe", 0.5).First()))
--> 2 (6, 0) true false none
