--! ticks 5
for _, name in ipairs { "Stand", "Run", "Hurt" } do Animation.Clip(name, { frames = { 1, 2 } }) end
local ai = StateMachine("AI")
ai.State("Ground").Animation("Stand")
ai.State("Run").In("Ground").Animation("Run")
ai.State("Still").In("Ground")
ai.State("Air")
local function show() return { Debug.Log(ai.Current(), " '", Animation.Current(), "'"), Wait(0) } end
On.After(0).Do(
  show(),
  ai.Switch("Still"), show(),
  ai.Switch("Air"), show(),
  ai.Switch("Run"), Animation.Play("Hurt"), ai.Switch("Air"), show())
--> Run 'Run'
--> Still 'Stand'
--> Air ''
--> Air 'Hurt'
