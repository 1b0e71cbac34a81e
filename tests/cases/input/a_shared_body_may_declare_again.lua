--! at 1 key E down
local function body()
  Input.Button("Use", "key:E")
  When.Input("Use").Do(Debug.Log(Object.Self()))
end
Script("Door", body)
Script("Chest", body)
On.Ready().Do(Prefab.Instantiate("Door"), Prefab.Instantiate("Chest"))
--> Door
--> Chest
