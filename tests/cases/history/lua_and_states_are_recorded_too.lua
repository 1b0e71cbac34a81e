--! ticks 2
GVar.first, GVar.second = Object.None, Object.None
Script("Door", function()
  Var.open, Var.outside = false, 0
  local door = StateMachine("Door")
  door.State("Shut")
  door.State("Open").Enter(Var.open.Set(true))
  On.Update().Do(
    If(And(Time.Tick().Is(1), Object.Self().Is(GVar.first))).Then(History.Record("Open").Do(
      door.Switch("Open"),
      Call(function(self) World.GVar.second.Var.outside = self.Id() * 10 end)
    )),
    Var.ticks.Increment(),
    Debug.Log(door.Current(), " ", Var.open, " ", Var.outside, " ", Var.ticks)
  )
end)
On.Ready().Do(
  Prefab.Instantiate("Door").Into(GVar.first), Prefab.Instantiate("Door").Into(GVar.second),
  Wait(2 / 60), History.Undo()
)
--> Open true 0 1
--> Shut false 20 1
--> Open false 0 2
--> Shut false 0 2
