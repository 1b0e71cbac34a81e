-- Reads a data file with every sort of field, and makes blocks of it.
Var.n = 0
Routine("Heal(number amount = 1, bool loudly = false)", Var.n.Add(Routine.Arg.amount))
Data.Type("Say", {
  implements = "Step",
  fields = {
    words = "text",
    times = { type = "integer", default = 1, min = 1, max = 3 },
    tone = { type = "text", choices = { "low", "high" }, optional = true },
    color = { type = "color", default = "#fff" },
  },
  blocks = function(say) return For(say.times).Do(Debug.Log(say.words, say.color, say.tone or "")) end,
})
Data.Type("Go", {
  implements = "Step",
  fields = { to = "vector2", speed = { type = "number", default = 1 }, after = { type = "callback", optional = true } },
  blocks = function(go) return { Transform.MoveTowards(go.to, go.speed), go.after and go.after.Run() or {} } end,
})
Data.Type("Rest", { implements = "Step", blocks = function() return Wait(0) end })
Data.Type("Play", {
  implements = "Step",
  fields = { steps = { type = "Step", list = true }, mood = { type = "Step", switch = true, optional = true } },
  blocks = function(play)
    local blocks = { play.mood and play.mood.Blocks() or {} }
    for _, step in ipairs(play.steps) do blocks[#blocks + 1] = step.Blocks() end
    return blocks
  end,
})
On.Update().Do(Data.Load("data.json", "Play").Blocks())
