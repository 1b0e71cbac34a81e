--! ticks 4
Script("Bomb", function()
  On.DamageTaken().Do(History.Record("Burst").Do(Object.Destroy()))
  On.Destroy().Do(Debug.Log("bang"))
  On.Update().Do(Debug.Log("tick ", Time.Tick()))
end)
On.Ready().Do(
  Object.Damage(Prefab.Instantiate("Bomb"), 1), Wait(2 / 60),
  History.Undo(), Wait(0), History.Redo()
)
--> bang
--> tick 2
