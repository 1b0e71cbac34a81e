-- A puzzle is a build that was exported. It becomes the target, and each of its parts is drawn as a plan.
local Construction = require "ondo.kits.construction"

local puzzles = {
  { name = "Rocker", file = "puzzles/rocker.json", about = "A crank goes round, and rocks a longer arm to and fro." },
  { name = "Big wheel", file = "puzzles/big-wheel.json", about = "Four cars, each hanging from a single pin." },
  { name = "Oil pump", file = "puzzles/oil-pump.json", about = "Two pins make a stiff joint of two parts." },
}

local showPlans = { If(GVar.bench.Is(0)).Then(Target.Clear()), Profile.bench.Set(GVar.bench) }
for number, puzzle in ipairs(puzzles) do
  Profile["solved" .. number] = false
  table.insert(showPlans, If(GVar.bench.Is(number)).Then(Target.LoadFile(puzzle.file)))
end
On.Ready().Do(showPlans)
When.Changed(GVar.bench).Do(showPlans)

When.TargetChanged().Do(
  ForEach("Plan").Do(Object.Destroy(Loop.Item())),
  For(Target.Count()).Do(
    Local.index.Set(Loop.Index()),
    Prefab.Instantiate(Text("Plan of ", Target.Script(Local.index))).At(Target.Position(Local.index))
      .Facing(Vector2.right.Rotated(Target.Rotation(Local.index))).With { index = Local.index }
  )
)

-- Parts also come right when a bench is opened or play stops, but only the player's own work is cheered.
GVar.changedAt = -1
local justChanged = GVar.changedAt.Is(Time.Tick())
When.HistoryRecorded().Do(GVar.changedAt.Set(Time.Tick()))

When.PartCorrect().Do(If(justChanged).Then(Audio.Play("Correct"), VFX.Play("Sparkle").At(Event.Object().Position())))
for number, puzzle in ipairs(puzzles) do
  When.TargetComplete().Do(If(And(justChanged, GVar.bench.Is(number))).Then(
    Debug.Log(puzzle.name, " is complete"), Profile["solved" .. number].Set(true), Audio.Play("Complete"),
    ForEach("Fastener").Do(VFX.Play("Confetti").At(Loop.Item().Position())),
    Construction.Cancel()
  ))
end

VFX.Effect("Sparkle", { shape = "spark", count = 16, radius = 0.35, speed = { 3, 6 }, drag = 5, size = 0.07,
  color = "#b8ffcf", blend = "add" })
VFX.Effect("Confetti", { shape = "box", count = 26, speed = { 3, 9 }, gravity = 7, drag = 2, life = { 0.9, 1.6 },
  size = 0.15, spin = { -500, 500 }, color = { "#f4b92e", "#d8433b", "#5fe09a", "#ffffff" } })

return puzzles
