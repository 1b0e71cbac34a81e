--! ticks 2
--! at 1 key Space down
--! at 2 key J down
local function lever(data) On.Input(data.action).IsPressed().Do(Debug.Log(Object.Self(), " ", Time.Tick())) end
Script("Spring", lever, { action = "Jump" })
Script("Cannon", lever, { action = Input.Button("Light", "key:J") })
On.Ready().Do(Prefab.Instantiate("Spring"), Prefab.Instantiate("Cannon"))
--> Spring 1
--> Cannon 2
