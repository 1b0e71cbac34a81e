-- So many handlers lead into one large machine that the later ones are proved together. They must still take turns.
local STATES, CROWD = 600, 20
GVar.next = 0
Script("Clerk", function()
  Var.tickets = 0
  local machine = StateMachine("M")
  for k = 1, STATES do
    machine.State("s" .. k).Enter(Var.steps.Increment()).Exit(If(Var.steps.Below(0)).Then(Debug.Log("never")))
    local take = k == STATES and { Var.tickets.Add(GVar.next), GVar.next.Increment() } or {}
    On.Update().Do(machine.Switch("s" .. k), take)
  end
end)
On.Ready().Do(For(CROWD).Do(Prefab.Instantiate("Clerk").Into(Var.last)))
On.LateUpdate().Do(Debug.Log(Var.last.Var.tickets, " ", Var.last.Var.steps, " ", GVar.next))
--> 19 601 20
