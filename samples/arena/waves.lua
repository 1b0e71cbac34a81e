-- One night in the arena: who plays, what comes for them, and how it ends.
local waveSeconds = Game.Arg.waveSeconds or 24
local slime, bat, skeleton, cultist, ogre = 1, 2, 3, 4, 5
local waves = {
  { perSecond = 4, kinds = { slime, slime, slime, bat } },
  { perSecond = 6, kinds = { slime, bat, bat, skeleton } },
  { perSecond = 8, kinds = { slime, slime, bat, bat, skeleton, skeleton, cultist } },
  { perSecond = 10, kinds = { slime, slime, bat, bat, bat, skeleton, skeleton, ogre } },
  { perSecond = 13, kinds = { slime, slime, bat, bat, bat, skeleton, skeleton, cultist, ogre } },
  { perSecond = 6, kinds = { slime, bat, skeleton } }, -- with the Eye, for as long as it takes
}

Tag("Scene")
Var.wave = 0
Var.lastWave = #waves
Var.heroes = 1
Var.kinds = List("number", 16)
Var.perSecond = 1
Var.ending = ""
Var.daylight = 0

local here, playing = Transform.Position(), Var.ending.Is("")

---@param distance number|table from the middle of the picture
---@return table
local function spawn(distance)
  local kind = Var.kinds.At(Random.Int(1, Var.kinds.Count()))
  return Prefab.Instantiate("Monster").At(here + Random.Direction() * distance).With { kind = kind }
end

On.Ready().Do(GVar.score.Set(0), Prefab.Instantiate("Hero"), Camera.Follow(Object.Self()), Audio.Play("Music"))

-- The camera follows this object, which stays between the heroes.
On.LateUpdate().Do(If(Object.Count("Hero").Above(0)).Then(
  ForEach("Hero").Do(Local.sum.Add(Loop.Item().Position())),
  Transform.SetPosition(Local.sum / Object.Count("Hero"))
))

-- The keyboard and the first pad are both player 1's, so a friend who joins with that pad borrows it for the night.
On.Ready().Do(If(Not(Input.HasPad(1))).Then(Input.MovePad(2, 1)))
When.Input("Join").IsPressed().Do(If(And(playing, Var.heroes.Is(1))).Then(
  Var.heroes.Set(2),
  If(Input.Player().Is(1)).Then(Input.MovePad(1, 2)),
  Prefab.Instantiate("Hero").At(here + Vector2(3, 0)).ForPlayer(Math.Max(Input.Player(), 2)).With { seat = 2 },
  VFX.Play("Embers"), Audio.Play("Heal"), Debug.Log("hero 2 joins")
))

if Game.Arg.crowd then
  local crowd = Game.Arg.crowd
  local fill = For(crowd - Object.Count("Monster")).Do(spawn(Math.Sqrt(25 + Random.Range(0, crowd / 3))))
  On.Ready().Do(Var.kinds.Set(waves[4].kinds), fill)
  On.LateUpdate().Do(fill)
  return
end

local night = {}
for i, wave in ipairs(waves) do
  night[i] = { Var.kinds.Set(wave.kinds), Var.perSecond.Set(wave.perSecond), Var.wave.Set(i), Wait(waveSeconds) }
end
On.Ready().Do(night)
On.Every(1 / (Var.perSecond * (0.6 + 0.4 * Var.heroes))).Do(If(playing).Then(spawn(15.5)))

-- Each wave opens with a ring of monsters. The first is close, so that the fight starts at once.
On.Ready().Do(For(40).Do(spawn(Random.Range(7, 13))))
When.Changed(Var.wave).Do(If(playing).Then(
  Debug.Log("wave ", Var.wave), Audio.Play("Wave"),
  For(2 * Var.perSecond).Do(spawn(15.5)),
  If(Var.wave.Is(#waves)).Then(Prefab.Instantiate("Eye").At(here + Vector2(0, 10)), Camera.Shake(0.4, 1.2))
))

On.Message("Dawn").SkipWhileBusy().Do(If(playing).Then(
  Var.ending.Set("Dawn breaks"), Audio.Play("Win"),
  ForEach("Harmful").Do(VFX.Play("Burst").At(Loop.Item().Position()).Color("#fd6"), Object.Destroy(Loop.Item())),
  Tween(Var.daylight, 0.3, 1.2).Unscaled()
))
On.Update().Do(If(And(playing, Object.Count("Hero").Is(0))).Then(
  Var.ending.Set("The flame is out"), Audio.Play("Lose")
))
When.Changed(Var.ending).Do(
  Audio.StopMusic(), Camera.Shake(0.5, 1), Time.SetScale(0.3), Wait(1.5).Unscaled(),
  Menu.Open("Ending"), Debug.Log(Var.ending, " with ", GVar.score)
)
