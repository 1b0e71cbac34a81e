-- The cursor, and the ghost that follows it: where it goes, and whether a part may be put there.
local catalogue = require "ondo.kits.construction.catalogue"
local joining = require "ondo.kits.construction.joining"
local state = require "ondo.kits.construction.state"
local _ENV = require("ondo.kits").globals

local ghost = {}

local FAR = 1e6

---Where a ray first meets a surface, or else the ground. One that meets neither leaves the cursor where it was.
---@param editor ondo.construction.Editor
---@return table blocks
local function aim_ray(editor)
  local ray = editor.ray or { from = Mouse.WorldPosition() + Vector3.up * 1000, direction = Vector3.down }
  local from, direction = Local["construction.from"], Local["construction.direction"]
  local hit, surface = Physics.Raycast(from, direction, FAR, editor.surfaces), Local["construction.surface"]
  return {
    from.Set(ray.from), direction.Set(ray.direction), surface.Set(hit.Object()),
    If(surface.Exists()).Then(state.cursor.Set(hit.Point()))
      .ElseIf((from.y * direction.y).Below(0)).Then(state.cursor.Set(from - direction * from.y / direction.y)),
    state.hovered.Set(IfElse(surface.IsKind(catalogue.PART), surface, Object.None)),
  }
end

---Whether the cursor points at a build that can be edited, and neither the UI nor an input mode is in the way.
---@param editor ondo.construction.Editor
---@return block.Bool
function ghost.in_world(editor)
  local busy = Or(state.playing, Build.IsLoading(), Not(Input.IsLive("Construction.Grab")))
  return Not(editor.ray and busy or Or(busy, Mouse.IsOverUI()))
end

---Finds the cursor's point, and the part that a click would select.
---@param editor ondo.construction.Editor
---@return table blocks
function ghost.aim(editor)
  return {
    editor.catalogue.is_3d and aim_ray(editor)
      or { state.cursor.Set(Mouse.WorldPosition()), state.hovered.Set(Mouse.Pick(catalogue.PART)) },
    If(Or(state.ghost.Exists(), Not(ghost.in_world(editor)))).Then(state.hovered.Set(Object.None)),
  }
end

---@param name block.Text of a part
---@return table blocks
function ghost.create(name)
  return { state.holding.Set(name), Prefab.Instantiate(Text(name, " ", catalogue.GHOST)).Into(state.ghost) }
end

---It is disabled too, so that nothing snaps or is joined to it before the world settles.
---@return table blocks
function ghost.destroy()
  return {
    Object.Disable(state.ghost), Object.Destroy(state.ghost), state.ghost.Set(Object.None),
    state.holding.Set(""), state.reason.Set(""), state.refused.Set(false), state.resting.Set(false),
  }
end

---@param editor ondo.construction.Editor
---@return block.Vector
local function move(editor)
  local point = state.cursor + state.offset
  local position = editor.movements[editor.movement](point, state.start)
  for name, movement in pairs(editor.movements) do
    if name ~= editor.movement then
      position = IfElse(state.movement.Is(name), movement(point, state.start), position)
    end
  end
  return position
end

---The first validator that refuses gives the reason, or else the first that only warns.
---@param editor ondo.construction.Editor
---@return table blocks
function ghost.judge(editor)
  local chain
  for _, refuses in ipairs { true, false } do
    for _, validator in ipairs(editor.validators) do
      if validator.refuses == refuses then
        local objects = Not(validator.allows)
        if validator.parts then
          objects = And(catalogue.is_among(state.holding, editor.catalogue.kinds[validator.parts]), objects)
        end
        chain = (chain and chain.ElseIf or If)(objects).Then(
          state.reason.Set(validator.reason), state.refused.Set(refuses),
          Var[catalogue.TINT].Set(refuses and editor.tints.refused or editor.tints.warned)
        )
      end
    end
  end
  return {
    state.reason.Set(""), state.refused.Set(false),
    state.ghost.Do(Var[catalogue.TINT].Set(editor.tints.allowed), chain or {}),
  }
end

---Takes the ghost to the cursor. Over the UI it is hidden, and cannot be put down. Nor is it shown to be in the way of
---what it has just placed.
---@param editor ondo.construction.Editor
---@return block.Statement
function ghost.follow(editor)
  local hide = { state.reason.Set(""), state.ghost.Var[catalogue.TINT].Set(Color(1, 1, 1, 0)) }
  return If(state.ghost.Exists()).Then(
    state.ghost.Do(
      Transform.SetRotation(state.rotation), Transform.SetPosition(move(editor)), joining.snap(editor.catalogue)
    ),
    If(state.ghost.Position().IsNot(state.start)).Then(state.resting.Set(false)),
    If(ghost.in_world(editor)).Then(ghost.judge(editor), If(And(state.resting, state.refused)).Then(hide))
      .Else(state.refused.Set(true), hide)
  )
end

---Has a part take the ghost's place, with a joint wherever its sockets meet others. The ghost must be disabled.
---@param editor ondo.construction.Editor
---@param part block.Object
---@return block.Statement
function ghost.give_way_to(editor, part)
  return part.Do(
    Transform.SetPosition(state.ghost.Position()), Transform.SetRotation(state.ghost.Rotation()),
    joining.join(editor.catalogue)
  )
end

return ghost
