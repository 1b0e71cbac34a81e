Script("Bell", function()
  On.Message("Ring").Do(Debug.Log("rung"))
  On.Ready().Do(Debug.Log("ready"))
  On.Destroy().Do(Debug.Log("gone"))
end)
On.Ready().Do(Prefab.Instantiate("Bell").Into(Var.bell), Object.Destroy(Var.bell), Message.Send(Var.bell, "Ring"))
--> ready
--> rung
--> gone
