Data.Type("Say", {
  implements = "Step",
  fields = { words = "text", times = { type = "integer", default = 1, min = 1, max = 3 } },
  blocks = function(say, prefix) return For(say.times).Do(Debug.Log(prefix, say.words)) end,
})
Data.Type("Bow", { implements = { "Step", "Gesture" }, blocks = function(_, prefix) return Debug.Log(prefix, "bow") end })
Data.Type("Prop", { fields = { at = "vector2", tint = { type = "color", default = "red" } } })
Data.Type("Many", {
  implements = "Step",
  fields = { steps = { type = "Step", list = true } },
  blocks = function(many, prefix)
    local all = {}
    for i, step in ipairs(many.steps) do all[i] = step.Blocks(prefix .. "-") end
    return all
  end,
})
Data.Type("Play", {
  fields = {
    opening = "Step",
    things = { type = { "Gesture", "Prop" }, list = true },
    encore = { type = "Step", default = { type = "Say", words = "more" } },
    note = { type = "text", optional = true },
    lit = { type = "bool", default = true },
  },
})
local play = Data.Load("play.json", "Play")
On.Ready().Do(play.opening.Blocks(">"), play.encore:Blocks(""), Debug.Log(play.note == nil, " ", play.lit))
for _, thing in ipairs(play.things) do
  On.Ready().Do(thing.Implements("Gesture") and thing.Blocks("") or Debug.Log(thing.type, thing.at * 2, thing.tint))
end
--> >-hi
--> >-hi
--> >--bow
--> more
--> true false
--> Prop(2, 5)(1, 0, 0, 1)
--> bow
--! file play.json
{
  "$schema": "schema.json",
  "opening": { "type": "Many", "steps": [{ "type": "Say", "words": "hi", "times": 2.0 }, { "type": "Many", "steps": ["Bow"] }] },
  "things": [{ "type": "Prop", "at": [1, 2.5] }, { "type": "Bow" }],
  "lit": false
}
