--! ticks 20
--! at 1 key A down
--! at 1 key A up
--! at 1 key D down
--! at 2 key Up down
--! at 2 key Up up
--! at 2 key Up down
Input.Vector("Move", "keys:wasd").Player(2, "keys:arrows")
GVar.own, GVar.all, GVar.held = Vector2.zero, 0, 0
Script("Hero", function()
  Var.charge = 0
  On.Input("Move").IsPressed().Do(GVar.own.Add(Input.Value() * Input.Player()))
  When.Input("Move").IsReleased().Do(GVar.all.Add(Input.Player()))
  When.Input("Move").HeldFor(Var.charge).Do(GVar.held.Increment())
end)
On.Ready().Do(
  For(300).Do(Prefab.Instantiate("Hero").ForPlayer(Loop.Index() % 3 + 1).With { charge = Loop.Index() % 2 + 0.1 })
)
When.Quit().Do(Debug.Log(GVar.own, " ", GVar.all, " ", GVar.held))
--> (0, 400) 900 300
