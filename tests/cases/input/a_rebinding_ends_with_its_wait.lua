--! ticks 6
--! at 6 key Space down
Script("Prompt", function()
  On.Ready().Do(Input.Rebind("Fire"))
  On.After(0.05).Do(Object.Destroy())
end)
On.Ready().Do(Prefab.Instantiate("Prompt"))
On.Input("Jump").Do(Debug.Log(Input.Label("Fire")))
--> Left Mouse
