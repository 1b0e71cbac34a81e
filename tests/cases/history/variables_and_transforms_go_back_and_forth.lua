--! ticks 5
GVar.moves = 0
Profile.best = 0
Script("Box", function() Var.label = "new" Var.other = 0 end)
local box = Var.box
local show = { Wait(0), Debug.Log(GVar.moves, box.Var.label, box.Var.other, box.Position(), Profile.best) }
On.Ready().Do(
  Prefab.Instantiate("Box").Into(box), Wait(0),
  History.Record("Push").Do(
    GVar.moves.Increment(), Profile.best.Set(9),
    box.Var.label.Set(Text("pushed", GVar.moves)), box.Do(Transform.MoveBy(Vector2.right))
  ),
  box.Var.other.Set(7), show,
  History.Undo(), show,
  History.Redo(), show
)
--> 1pushed17(1, 0)9
--> 0new7(0, 0)9
--> 1pushed17(1, 0)9
