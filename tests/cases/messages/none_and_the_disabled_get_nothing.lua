Script("Bell", function() On.Message("Ring").Do(Debug.Log("never")) end)
On.Ready().Do(Prefab.Instantiate("Bell").Into(Var.bell))
On.Update().Do(Object.Disable(Var.bell), Message.Send(Var.bell, "Ring"), Message.Send(Object.None, "Ring"))
On.LateUpdate().Do(Object.Enable(Var.bell), Debug.Log("done"))
--> done
