--! ticks 2
Script("Foe", function() Var.hp = 5 end)
local old = Var.old
On.Ready().Do(
  Prefab.Instantiate("Foe").Into(old), Object.Destroy(old), Wait(0),
  Prefab.Instantiate("Foe").At(Vector2(1, 1)).Into(Var.new),
  old.Var.hp.Set(9), old.Do(Debug.Log("never")), Object.Destroy(old), Object.Disable(old), Wait(0),
  Debug.Log(old, old.Exists(), old.Var.hp, old.Id(), old.Position(), "[", old.Name(), "]", old.IsKind("Foe")),
  Debug.Log(old.Is(Object.None), old.Is(Var.new), Var.new.Var.hp, Object.Count("Foe"))
)
--> nonefalse00(0, 0)[]false
--> truefalse51
