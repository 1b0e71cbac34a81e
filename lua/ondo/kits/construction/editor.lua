-- The editor's script. Whatever it can do is a message to it, which its own controls and the game's buttons both send.
local catalogue = require "ondo.kits.construction.catalogue"
local ghost = require "ondo.kits.construction.ghost"
local joining = require "ondo.kits.construction.joining"
local state = require "ondo.kits.construction.state"
local _ENV = require("ondo.kits").globals

---The author's options, checked and with their defaults.
---@class ondo.construction.Editor
---@field catalogue ondo.construction.Catalogue
---@field movements table<string, ondo.construction.Movement>
---@field movement string
---@field validators ondo.construction.Validator[]
---@field turn any
---@field tints table<string, any>
---@field controls table<string, table>
---@field ray { from: any, direction: any }?
---@field surfaces string
---@field autosave any

local editor = {}

local SCRIPT = "Construction Editor"

---How far the cursor goes before a press becomes a drag.
local DRAG = 0.1
local REPEAT_DELAY, REPEAT_EVERY = 0.35, 0.1

---@param name string
---@param fields? table
---@return block.Statement
function editor.send(name, fields)
  if fields then return Message.Broadcast("Construction." .. name, fields) end
  return Message.Broadcast("Construction." .. name)
end

---@return block.Statement
local function refusal() return editor.send("Refused", { reason = state.reason }) end

---@return block.Bool
local function is_idle() return Not(Or(state.playing, state.lifted.Exists(), Build.IsLoading())) end

---@param name string
---@param condition block.Bool
---@param ... any
local function obey(name, condition, ...) On.Message("Construction." .. name).Do(If(condition).Then(...)) end

-- Placing and dragging

---@param self ondo.construction.Editor
---@return block.Statement
local function place(self)
  local part = Local["construction.part"]
  return If(state.refused).Then(refusal()).Else(
    Object.Disable(state.ghost),
    History.Record(Text("place ", state.holding)).Do(
      Prefab.Instantiate(state.holding).Into(part), ghost.give_way_to(self, part)
    ),
    Object.Enable(state.ghost), state.start.Set(part.Position()), state.resting.Set(true),
    editor.send("Placed", { part = part })
  )
end

---The part is out of the build until the drag ends, and its ghost stands in for it.
---@param self ondo.construction.Editor
---@return table blocks
local function lift(self)
  local part = state.selected
  return {
    state.pressed.Set(false), state.lifted.Set(part), state.start.Set(part.Position()),
    state.rotation.Set(part.Rotation()), state.offset.Set(part.Position() - state.pressedAt),
    self.catalogue.is_3d and state.offset.y.Set(0) or {},
    History.BeginGroup(Text("move ", part.Name())),
    History.Record("").Do(part.Do(Joint.RemoveAll()), Object.Disable(part)),
    ghost.create(part.Name()), ghost.aim(self),
  }
end

---@param self ondo.construction.Editor
---@return table blocks
local function track(self)
  local drags = And(state.pressed, state.selected.Exists(), state.cursor.DistanceTo(state.pressedAt).Above(DRAG))
  return { ghost.aim(self), If(drags).Then(lift(self)), ghost.follow(self) }
end

---@return table blocks
local function let_go() return { ghost.destroy(), state.lifted.Set(Object.None), state.pressed.Set(false) } end

---@param self ondo.construction.Editor
local function declare_pointing(self)
  When.Input("Construction.Grab").IsPressed().Do(If(And(is_idle(), ghost.in_world(self))).Then(
    state.resting.Set(false), ghost.aim(self), ghost.follow(self),
    If(state.ghost.Exists()).Then(place(self))
      .Else(state.selected.Set(state.hovered), state.pressed.Set(true), state.pressedAt.Set(state.cursor))
  ))
  When.Input("Construction.Grab").IsReleased().Do(track(self), state.pressed.Set(false), If(state.lifted.Exists()).Then(
    If(state.refused).Then(History.CancelGroup(), refusal()).Else(
      Object.Disable(state.ghost),
      History.Record("").Do(Object.Enable(state.lifted), ghost.give_way_to(self, state.lifted)),
      History.EndGroup(), editor.send("Moved", { part = state.lifted })
    ),
    let_go()
  ))
  On.LateUpdate().Do(track(self))

  -- These clear the history, which was the dragged part's way back, and may come without the ghost's part.
  for _, event in ipairs { When.Reloaded(), When.Loaded() } do
    event.Do(state.pressed.Set(false), If(state.lifted.Exists()).Then(
      Object.Disable(state.ghost), Object.Enable(state.lifted), state.lifted.Do(joining.join(self.catalogue)), let_go()
    ).ElseIf(Not(state.ghost.Exists())).Then(let_go()))
  end
end

-- Commands

---A ghost tries the turn first, about the part's first joint.
---@param self ondo.construction.Editor
---@param degrees block.Number
---@return table blocks
local function turn_selected(self, degrees)
  local part, pivot = state.selected, Local["construction.pivot"]
  return {
    part.Do(joining.find_pivot(self.catalogue, pivot)), ghost.create(part.Name()),
    state.ghost.Do(
      Transform.SetPosition(pivot + (part.Position() - pivot).Rotated(degrees)),
      Transform.SetRotation(part.Rotation()), Transform.RotateBy(degrees)
    ),
    Object.Disable(part), ghost.judge(self), Object.Enable(part), Object.Disable(state.ghost),
    If(state.refused).Then(refusal()).Else(
      History.Record(Text("turn ", part.Name())).Do(part.Do(Joint.RemoveAll()), ghost.give_way_to(self, part)),
      editor.send("Moved", { part = part })
    ),
    ghost.destroy(),
  }
end

---@param self ondo.construction.Editor
local function declare_commands(self)
  local is_3d, name, degrees = self.catalogue.is_3d, Local["construction.name"], Local["construction.degrees"]
  local is_known = catalogue.is_among(name, self.catalogue.kinds[catalogue.PART])

  obey("Choose", is_idle(), name.Set(Message.Arg.name), If(is_known).Then(
    let_go(), ghost.create(name), state.selected.Set(Object.None), state.offset.Multiply(0),
    state.rotation.Set(state.unturned(is_3d))
  ).Else(Debug.LogWarning("the catalogue has no part '", name, "'")))

  obey("Cancel", Not(state.playing),
    If(state.lifted.Exists()).Then(History.CancelGroup())
      .ElseIf(Not(state.ghost.Exists())).Then(state.selected.Set(Object.None)),
    let_go())

  obey("Turn", Not(state.playing), degrees.Set(Message.Arg.degrees), If(state.ghost.Exists()).Then(
    state.rotation.Set(is_3d and Rotation(0, degrees, 0) * state.rotation or (state.rotation + degrees) % 360),
    state.offset.Set(state.offset.Rotated(degrees)), state.resting.Set(false)
  ).ElseIf(state.selected.Exists()).Then(turn_selected(self, degrees)))

  obey("Delete", And(is_idle(), state.selected.Exists()),
    History.Record(Text("delete ", state.selected.Name())).Do(Object.Destroy(state.selected)),
    editor.send("Deleted", { name = state.selected.Name() }), state.selected.Set(Object.None))

  obey("Undo", is_idle(), History.Undo())
  obey("Redo", is_idle(), History.Redo())
end

-- The whole build

---@param self ondo.construction.Editor
---@return block.If
local function save(self)
  if not self.autosave then return {} end
  return If(And(state.unsaved, is_idle())).Then(Build.Save(state.slot), state.unsaved.Set(false))
end

---@return table blocks
local function stop() return { state.playing.Set(false), Time.Pause() } end

---@param self ondo.construction.Editor
local function declare_playing(self)
  obey("Play", is_idle(), let_go(), state.selected.Set(Object.None), save(self),
    Build.Remember(), state.playing.Set(true), Time.Resume())
  obey("Stop", state.playing, stop(), Build.Restore())

  -- A load that is refused must leave the build as it was before the drag or the play.
  On.LateUpdate().Do(If(Build.IsLoading()).Then(editor.send "Cancel", editor.send "Stop"))
  When.BuildLoaded().Do(let_go(), stop())
end

---The slot is written only between changes, so never with a part in the air.
---@param self ondo.construction.Editor
local function declare_autosave(self)
  local wanted = Text(self.autosave)
  local open = { state.slot.Set(wanted), If(Build.Exists(state.slot)).Then(Build.Load(state.slot)) }
  On.Ready().Do(open)
  for _, event in ipairs { When.HistoryRecorded(), When.HistoryChanged(), When.BuildLoaded() } do
    event.Do(state.unsaved.Set(true))
  end
  -- Another slot waits until all that belongs in this one is there.
  On.LateUpdate().Do(save(self).ElseIf(And(state.slot.IsNot(wanted), Not(Build.IsLoading()))).Then(
    Object.Destroy(state.lifted), ForEach(catalogue.PART).Do(Object.Destroy(Loop.Item())), History.Clear(),
    let_go(), stop(), state.unsaved.Set(false), open
  ))
  When.Quit().Do(save(self))
end

---@param self ondo.construction.Editor
local function declare_controls(self)
  for action, bindings in pairs(self.controls) do Input.Button("Construction." .. action, table.unpack(bindings)) end
  local function pressed(action) return When.Input("Construction." .. action).IsPressed() end
  local function repeated(action) return pressed(action).Repeat(REPEAT_DELAY, REPEAT_EVERY) end
  repeated("Turn").Do(editor.send("Turn", { degrees = self.turn }))
  repeated("TurnBack").Do(editor.send("Turn", { degrees = -self.turn }))
  repeated("Undo").Do(editor.send "Undo")
  repeated("Redo").Do(editor.send "Redo")
  pressed("Cancel").Do(editor.send "Cancel")
  pressed("Delete").Do(editor.send "Delete")
  pressed("Play").Do(If(state.playing).Then(editor.send "Stop").Else(editor.send "Play"))
end

---@param self ondo.construction.Editor
function editor.declare(self)
  local reset = state.declare(self.catalogue.is_3d, self.movement)
  Message.Declare("Construction.Choose", { name = "" })
  Script(SCRIPT, function()
    Capacity(1)
    RunsWhilePaused()
    On.Ready().Do(reset, Time.Pause())
    On.Destroy().Do(reset)
    declare_controls(self)
    declare_pointing(self)
    declare_commands(self)
    declare_playing(self)
    if self.autosave then declare_autosave(self) end
  end)
  On.Ready().Do(Prefab.Instantiate(SCRIPT))
end

return editor
