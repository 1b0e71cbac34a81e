Script("Old", function() On.Destroy().Do(Debug.Log("destroy ", GVar.n)) end)
Script("New", function()
  StateMachine("M").State("S").Enter(Debug.Log("enter"))
  On.Ready().Do(Debug.Log("ready"))
end)
When.HistoryChanged().Do(Debug.Log("undone ", GVar.n, Object.Count("Old")))
When.Destroyed("Old").Do(Debug.Log("destroyed"))
On.Message("Hi").Do(Debug.Log("mail"))
When.Spawned("New").Do(Debug.Log("spawned"))
On.Ready().Do(Prefab.Instantiate("Old"), History.Record("").Do(GVar.n.Set(1)))
On.Update().Do(History.Undo(), Object.Destroy(Object.First("Old")), Message.Broadcast("Hi"), Prefab.Instantiate("New"))
--> ready
--> enter
--> spawned
--> mail
--> destroy 1
--> destroyed
--> undone 00
