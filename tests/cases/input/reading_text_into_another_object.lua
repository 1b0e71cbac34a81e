--! ticks 2
--! at 1 text Rex
--! at 2 key Return down
Script("Pet", function() Var.name = "" end)
On.Ready().Do(
  Prefab.Instantiate("Pet").Into(Var.pet),
  Input.ReadText(Var.pet.Var.name, 8),
  Debug.Log(Var.pet.Var.name)
)
--> Rex
