-- Build machines from strips, plates, wheels and pins, and press Play. The construction kit does the placing, undo and
-- autosave; this game gives it parts, a board, puzzles and buttons.
Game { id = "org.ondo.workshop", title = "Pegboard" }
local Construction = require "ondo.kits.construction"

GVar.bench = 1 -- the puzzle's number, or 0 for free play; each has a build of its own
Profile.bench = 1
On.Ready().Do(GVar.bench.Set(Game.Arg.bench or Profile.bench))

require "board"
require "parts"
require "sounds"

-- A part that is just like the ghost, and turned alike as far as one can tell.
local other = Loop.Item()
local alike = Math.Cos((other.Rotation() - Transform.Rotation()) * other.Var.symmetries).Above(0.999)
local twins = Object.Within("Part", 0.05).Where(And(other.Name().Is(Construction.Holding()), alike))

Construction.Editor {
  autosave = Text("bench ", GVar.bench),
  turn = 15,
  controls = { Turn = { "mouse:wheelup", "key:Q" }, TurnBack = { "mouse:wheeldown", "key:E" } },
  movement = "Grid",
  movements = { Grid = Construction.Grid(1), Free = Construction.Free(), Level = Construction.Along(Vector2.right) },
  tints = { allowed = "#ffffffc0", refused = "#ff3030b0" },
  validators = {
    Construction.InBounds(Vector2(-10.5, -5.5), Vector2(10.5, 5.5), { reason = "That is off the board" }),
    Construction.NoOverlap("Fastener", { parts = "Fastener", reason = "That hole is taken" }),
    Construction.Validator(Not(twins.Any()), { reason = "There is one there already" }),
  },
}

Input.Button("Quarter turn", "key:R", "mouse:middle")
When.Input("Quarter turn").IsPressed().Do(Construction.Turn(90))

require "puzzles"
require "screens"
