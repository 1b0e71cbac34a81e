--! ticks 3
--! exit 1
--! stderr main.lua:7: error: attempt to index a nil value
Script("Cell", function()
  Var.friend = Object.None
  On.Update().Do(GVar.tried.Increment(), Call(function(self)
    return self.Var.friend.Var.friend
  end), Debug.Log("never"))
  On.Update().Do(GVar.others.Increment())
end)
On.Ready().Do(For(20).Do(Prefab.Instantiate("Cell")))
When.Quit().Do(Debug.Log(GVar.tried, " ", GVar.others))
--> 20 60
