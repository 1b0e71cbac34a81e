Data.Type("Walk", { implements = "Gait", blocks = function() return Debug.Log("walks") end })
Data.Type("Fly", { implements = { "Gait", "Airborne" }, blocks = function() return { Wait(0), Debug.Log("flies") } end })
Data.Type("Speed", { fields = { value = "number" }, blocks = function(speed) return speed.value end })
Data.Type("Bird", { fields = { gait = { type = "Gait", switch = true }, pace = { type = "Speed", switch = true } } })
local bird = Data.Load("bird.json", "Bird")
local gait, pace = bird.gait, bird.pace
Script("Bird", function()
  On.Update().Do(
    If(Object.Self().Id().Is(3)).Then(gait.Switch("scared"), pace.Switch(Text("fa", "st"))),
    Debug.Log(gait.Current(), " ", gait.Is("Airborne"), " ", gait.Is("calm"), " ", pace.Blocks() + 1),
    gait.Blocks()
  )
end)
On.Ready().Do(Prefab.Instantiate("Bird"), Prefab.Instantiate("Bird"), Call(function(self)
  self.Do(gait.Switch("scared"), Debug.Log(gait.Current()))
end))
--! ticks 2
--! resume 1
--> scared
--> calm false true 2
--> walks
--> scared true false 9
--> flies
--> calm false true 2
--> walks
--> scared true false 9
--! file bird.json
{
  "gait": { "initial": "calm", "options": { "calm": "Walk", "scared": "Fly" } },
  "pace": { "initial": "slow", "options": { "slow": { "value": 1 }, "fast": { "value": 8 } } }
}
