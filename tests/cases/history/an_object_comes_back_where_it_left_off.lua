-- Its timers and its machine have run on, its contacts are new, queries find it, and no Capacity keeps it out.
--! ticks 31
Script("Box", function()
  Capacity(1)
  Hitbox.Circle(1)
  On.Ready().Do(Wait(0.25), Debug.Log("waited ", Object.Self().Id(), " ", Time.Tick()))
  local life = StateMachine("Life")
  life.State("Young").To("Old").After(0.3)
  life.State("Old").Enter(Debug.Log("old ", Object.Self().Id(), " ", Time.Tick()))
end)
Hitbox.Circle(1)
On.TriggerEnter().Do(Debug.Log("enter ", Time.Tick()))
On.TriggerExit().Do(Debug.Log("exit ", Time.Tick()))
When.HistoryChanged().Do(Debug.Log(Object.Nearest("Box").Id(), " ", Object.First("Box").Id(), " ", Object.Count("Box")))
On.Ready().Do(
  Prefab.Instantiate("Box").Into(Var.box), Wait(0.1),
  History.Record("").Do(Object.Destroy(Var.box)), Wait(0.3),
  Prefab.Instantiate("Box").At(Vector2(9, 0)), Wait(0.1),
  History.Undo()
)
--> enter 1
--> exit 6
--> 2 2 2
--> old 2 30
--> enter 30
--> waited 2 31
