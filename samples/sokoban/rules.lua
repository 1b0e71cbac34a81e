-- Moving, pushing, undo and redo.
local DELAY, EVERY = 0.25, 0.12 -- how a held control repeats
local UNDO_EVERY = 0.06

local playing = GVar.placed.Below(GVar.goals.Count())
local countPlaced = {
  GVar.placed.Set(0),
  ForEach(GVar.crates).Do(If(GVar.goals.Contains(Loop.Item())).Then(GVar.placed.Increment())),
}

---Declares an action that walks one cell, and pushes the crate there if it has room to go.
---@param action string
---@param direction table a Vector2
---@param ... string bindings
local function walk(action, direction, ...)
  local ahead, beyond = GVar.hero + direction, GVar.hero + direction * 2
  local step = { GVar.hero.Set(ahead), GVar.facing.Set(direction), GVar.moves.Increment() }
  local push = { GVar.crates.SetAt(GVar.crates.IndexOf(ahead), beyond), GVar.pushes.Increment(), countPlaced }
  local function free(cell) return Not(Or(GVar.walls.Contains(cell), GVar.crates.Contains(cell))) end

  Input.Button(action, ...)
  When.Input(action).IsPressed().Repeat(DELAY, EVERY).Do(If(playing).Then(
    If(free(ahead)).Then(History.Record("step").Do(step), Audio.Play("Step"))
      .ElseIf(And(GVar.crates.Contains(ahead), free(beyond))).Then(
        VFX.Play("Dust").At(ahead), Audio.Play("Push"), History.Record("push").Do(push, step))
      .Else(Audio.Play("Bump"), Camera.Shake(0.04, 0.12))
  ))
end
walk("Up", Vector2.up, "key:Up", "key:W", "pad:dpup", "pad:-lefty")
walk("Down", Vector2.down, "key:Down", "key:S", "pad:dpdown", "pad:+lefty")
walk("Left", Vector2.left, "key:Left", "key:A", "pad:dpleft", "pad:-leftx")
walk("Right", Vector2.right, "key:Right", "key:D", "pad:dpright", "pad:+leftx")

Input.Button("Undo", "key:Z", "key:Backspace", "pad:b")
Input.Button("Redo", "key:Y", "pad:x")
When.Input("Undo").IsPressed().Repeat(DELAY, UNDO_EVERY).Do(If(playing).Then(History.Undo()))
When.Input("Redo").IsPressed().Repeat(DELAY, UNDO_EVERY).Do(If(playing).Then(History.Redo()))
When.HistoryChanged().Do(Audio.Play("Undo"))

-- A restart is a step like any other, so one pressed by mistake can be undone.
local restart = {
  GVar.hero.Set(GVar.heroStart), GVar.facing.Set(Vector2.down), GVar.crates.Set(GVar.crateStarts), countPlaced,
  GVar.moves.Set(0), GVar.pushes.Set(0),
}
Input.Button("Restart", "key:R", "pad:y")
When.Input("Restart").IsPressed().Do(If(playing).Then(History.Record("restart").Do(restart), Audio.Play("Undo")))

return { restart = restart }
