-- The construction kit, as docs/construction.md describes it: all that a game can call, and the checks of its options.
local blocks = require "ondo.blocks"
local catalogue = require "ondo.kits.construction.catalogue"
local editor = require "ondo.kits.construction.editor"
local kits = require "ondo.kits"
local mistakes = require "ondo.mistakes"
local native = require "ondo.native"
local ordered = require "ondo.ordered"
local state = require "ondo.kits.construction.state"
local wording = require "ondo.wording"
local _ENV = kits.globals

---Gives where the ghost goes, from where the cursor would have it and where it set out.
---@alias ondo.construction.Movement fun(point: block.Vector, start: block.Vector): block.Vector

---@class ondo.construction.ValidatorOptions
---@field reason? string|block.Text
---@field parts? string the name or tag of the parts that it is for; all by default
---@field refuses? boolean false only tints the ghost

---@class ondo.construction.Validator: ondo.construction.ValidatorOptions
---@field allows block.Bool
---@field package where ondo.Where

---@class ondo.construction.EditorOptions
---@field movements? table<string, ondo.construction.Movement>
---@field movement? string the first of them
---@field validators? ondo.construction.Validator[]
---@field turn? number|block.Number the degrees of a press of Turn
---@field tints? { allowed: any, warned: any, refused: any }
---@field controls? table<string, string[]> bindings, in place of an action's own
---@field ray? { from: block.Vector, direction: block.Vector } in place of the mouse, in 3D
---@field surfaces? string the kind that the cursor rests on, in 3D
---@field autosave? string|block.Text the slot that the build is kept in

---@class ondo.construction
local Construction = {}

local CONTROLS = {
  Grab = { "mouse:left" },
  Cancel = { "mouse:right", "key:Escape" },
  Turn = { "key:R", "mouse:wheelup" },
  TurnBack = { "key:Shift+R", "mouse:wheeldown" },
  Delete = { "key:Delete", "key:Backspace" },
  Undo = { "key:Ctrl+Z" },
  Redo = { "key:Ctrl+Y", "key:Ctrl+Shift+Z" },
  Play = { "key:Space" },
}
local TINTS = { allowed = "#ffffffa0", warned = "#ffd24ac0", refused = "#ff4a4ac0" }
local EDITOR_OPTIONS = {
  movements = "table or nil", movement = "name or nil", validators = "table or nil", turn = "number or block or nil",
  tints = "table or nil", controls = "table or nil", ray = "table or nil", surfaces = "name or nil",
  autosave = "name or block or nil",
}
local VALIDATOR_OPTIONS = { reason = "name or block or nil", parts = "name or nil", refuses = "boolean or nil" }

---@type ondo.construction.Catalogue?, ondo.construction.Editor?
local the_catalogue, the_editor

---@type table<ondo.construction.Validator, true>
local validators = {}

-- Declarations

---Reads the parts from a data file and declares their scripts.
---@param file string
---@param options? ondo.construction.CatalogueOptions
---@return ondo.construction.Part[]
function Construction.Catalogue(file, options)
  if the_catalogue then kits.refuse "a game has only one Construction.Catalogue" end
  the_catalogue = catalogue.load(file, options)
  return table.move(the_catalogue.parts, 1, #the_catalogue.parts, 1, {})
end

---@param title string
---@param given table?
---@param defaults table
---@param wanted string
---@return table
local function with_defaults(title, given, defaults, wanted)
  local allowed, merged = {}, {}
  for key in pairs(defaults) do allowed[key] = wanted .. " or nil" end
  given = kits.options(title, given, allowed)
  for key, default in pairs(defaults) do merged[key] = given[key] or default end
  return merged
end

---@param given table<string, ondo.construction.Movement>
---@param first string?
---@return table<string, ondo.construction.Movement> movements
---@return string first
local function read_movements(given, first)
  local movements, names = {}, ordered.keys(given)
  for name, movement in pairs(given) do
    if type(name) ~= "string" then kits.refuse "each movement needs a name, as in { free = Construction.Free() }" end
    kits.check(("the movement '%s'"):format(name), movement, "function")
    movements[name] = function(...)
      local position = movement(...)
      kits.check(("what the movement '%s' returns"):format(name), position, "block")
      return position
    end
  end
  if not first and #names ~= 1 then kits.refuse("say which movement comes first: %s", wording.either(names)) end
  first = first or names[1]
  if not movements[first] then kits.refuse("there is no movement '%s'%s", first, wording.choices(first, movements)) end
  return movements, first
end

---@param given any[]
---@param kinds table<string, any>
local function check_validators(given, kinds)
  if validators[given] then kits.refuse "'validators' is a list, as in { Construction.NoOverlap() }" end
  for key, validator in pairs(given) do
    if not validators[validator] or math.type(key) ~= "integer" or key > #given then
      kits.refuse "'validators' must list what Construction.NoOverlap, InBounds and Validator give"
    end
    local kind = validator.parts
    if kind and not kinds[kind] then
      mistakes.raise(validator.where, "no part has the name or tag '%s'%s", kind, wording.choices(kind, kinds))
    end
  end
end

---Declares the editor, which comes into being with each object of the present script.
---@param options? ondo.construction.EditorOptions
function Construction.Editor(options)
  if not the_catalogue then error(kits.refuse "Construction.Catalogue must come before Construction.Editor") end
  if the_editor then kits.refuse "a game has only one Construction.Editor" end
  options = kits.options("Construction.Editor", options, EDITOR_OPTIONS)
  if (options.ray or options.surfaces) and not the_catalogue.is_3d then
    kits.refuse("'%s' is for \"3d\" games; in \"2d\" the cursor is the mouse", options.ray and "ray" or "surfaces")
  end
  check_validators(options.validators or {}, the_catalogue.kinds)
  local movements, movement = read_movements(options.movements or { free = Construction.Free() }, options.movement)
  the_editor = {
    catalogue = the_catalogue, movements = movements, movement = movement, validators = options.validators or {},
    turn = options.turn or 90, surfaces = options.surfaces or catalogue.PART, autosave = options.autosave,
    tints = with_defaults("'tints'", options.tints, TINTS, "name or block"),
    controls = with_defaults("'controls'", options.controls, CONTROLS, "table"),
    ray = options.ray and kits.options("'ray'", options.ray, { from = "block", direction = "block" }),
  }
  editor.declare(the_editor)
end

---The names of the editor's input actions, for an `Input.Mode` in which it works.
---@return string[]
function Construction.Actions()
  local names = ordered.keys(CONTROLS)
  for i, name in ipairs(names) do names[i] = "Construction." .. name end
  return names
end

-- Movements

---The ghost goes where the cursor does.
---@return ondo.construction.Movement
function Construction.Free()
  return function(point) return point end
end

---It stays on the line through where it set out.
---@param axis block.Vector
---@return ondo.construction.Movement
function Construction.Along(axis)
  kits.check("the axis of Construction.Along", axis, "block")
  return function(point, start) return start + axis.Normalized() * (point - start).Dot(axis.Normalized()) end
end

---It goes to the nearest point of a grid through the origin.
---@param spacing? number|block.Number|block.Vector 1 by default; a vector has one for each axis, where 0 is free
---@return ondo.construction.Movement
function Construction.Grid(spacing)
  kits.check("the spacing of Construction.Grid", spacing, "number or block or nil")
  spacing = spacing or 1
  if type(spacing) == "number" and not (spacing > 0 and spacing < math.huge) then
    kits.refuse("the spacing of Construction.Grid must be above 0, not %g", spacing)
  end
  return function(point)
    local is_3d = the_catalogue and the_catalogue.is_3d
    local steps, rounded = (is_3d and Vector3(1, 1, 1) or Vector2(1, 1)) * spacing, {}
    for i, axis in ipairs { "x", "y", is_3d and "z" or nil } do
      rounded[i] = IfElse(steps[axis].Is(0), point[axis], Math.Round(point[axis] / steps[axis]) * steps[axis])
    end
    return (is_3d and Vector3 or Vector2)(table.unpack(rounded))
  end
end

-- Validators

---@param title string
---@param allows block.Bool
---@param options ondo.construction.ValidatorOptions?
---@param reason string
---@return ondo.construction.Validator
local function new_validator(title, allows, options, reason)
  options = kits.options(title, options, VALIDATOR_OPTIONS)
  local validator = {
    allows = allows, where = native.here(),
    reason = options.reason or reason, parts = options.parts, refuses = options.refuses ~= false,
  }
  validators[validator] = true
  return validator
end

---Allows a part where a condition holds for its ghost.
---@param allows block.Bool
---@param options? ondo.construction.ValidatorOptions
---@return ondo.construction.Validator
function Construction.Validator(allows, options)
  if type(allows) == "boolean" then error(kits.refuse "this is a plain Lua boolean; compare with .Is, not ==") end
  kits.check("the condition of Construction.Validator", allows, "block")
  return new_validator("Construction.Validator", allows, options, "It cannot go there")
end

---Allows a part where it overlaps nothing of a kind.
---@param kind? string "Part" by default
---@param options? ondo.construction.ValidatorOptions
---@return ondo.construction.Validator
function Construction.NoOverlap(kind, options)
  kits.check("the kind of Construction.NoOverlap, before its options,", kind, "name or nil")
  local allows = Not(Hitbox.Overlapping(kind or catalogue.PART).Exists())
  return new_validator("Construction.NoOverlap", allows, options, "Something is in the way")
end

---Allows a part where all of it lies within a box.
---@param corner block.Vector
---@param opposite block.Vector
---@param options? ondo.construction.ValidatorOptions
---@return ondo.construction.Validator
function Construction.InBounds(corner, opposite, options)
  kits.check("the first corner of Construction.InBounds", corner, "block")
  kits.check("the second corner of Construction.InBounds", opposite, "block")
  return new_validator("Construction.InBounds", Hitbox.IsInside(corner, opposite), options, "It is out of bounds")
end

-- Statements and values. They may be written before the editor, so they are checked once all has loaded.

---@param title string
---@param name? any
---@param names_of? fun(editor: ondo.construction.Editor): table<string, any>, string
local function need_editor(title, name, names_of)
  local where = native.here()
  local function check()
    if not the_editor then error(mistakes.raise(where, "Construction.%s needs a Construction.Editor", title)) end
    if not names_of or type(name) ~= "string" then return end
    local names, noun = names_of(the_editor)
    if not names[name] then mistakes.raise(where, "there is no %s '%s'%s", noun, name, wording.choices(name, names)) end
  end
  if the_editor or not blocks.loading then check() else table.insert(blocks.finishers, check) end
end

---@param name string
---@param fields? table
---@return block.Statement
local function command(name, fields)
  need_editor(name)
  return editor.send(name, fields)
end

---Puts the ghost of a part on the cursor. Each click then places one.
---@param part string|block.Text its name
---@return block.Statement
function Construction.Choose(part)
  kits.check("the part of Construction.Choose", part, "name or block")
  need_editor("Choose", part, function(found) return found.catalogue.named, "part" end)
  return editor.send("Choose", { name = part })
end

---Turns the ghost, or else the selected part.
---@param degrees number|block.Number
---@return block.Statement
function Construction.Turn(degrees)
  kits.check("the degrees of Construction.Turn", degrees, "number or block")
  return command("Turn", { degrees = degrees })
end

---Puts the ghost away or a dragged part back, or else selects nothing.
---@return block.Statement
function Construction.Cancel() return command "Cancel" end

---Deletes the selected part.
---@return block.Statement
function Construction.Delete() return command "Delete" end

---As `History.Undo`, but not in a drag or in play.
---@return block.Statement
function Construction.Undo() return command "Undo" end

---As `History.Redo`, but not in a drag or in play.
---@return block.Statement
function Construction.Redo() return command "Redo" end

---Sets the build going.
---@return block.Statement
function Construction.Play() return command "Play" end

---Goes back to the build as it was.
---@return block.Statement
function Construction.Stop() return command "Stop" end

---@param movement string|block.Text the name of one of the editor's
---@return block.Statement
function Construction.SetMovement(movement)
  kits.check("the movement of Construction.SetMovement", movement, "name or block")
  need_editor("SetMovement", movement, function(found) return found.movements, "movement" end)
  return state.movement.Set(movement)
end

---@param title string
---@param name string
---@return block.Any
local function value(title, name)
  need_editor(title)
  return state[name]
end

---The name of the present movement.
---@return block.Text
function Construction.Movement() return value("Movement", "movement") end

---The name of the ghost's part, or empty.
---@return block.Text
function Construction.Holding() return value("Holding", "holding") end

---Why a validator objects to the ghost, or empty.
---@return block.Text
function Construction.Reason() return value("Reason", "reason") end

---The part that is selected, or None.
---@return block.Object
function Construction.Selected() return value("Selected", "selected") end

---The part that a click would select.
---@return block.Object
function Construction.Hovered() return value("Hovered", "hovered") end

---@return block.Bool
function Construction.IsPlaying() return value("IsPlaying", "playing") end

return kits.publish("Construction", Construction)
