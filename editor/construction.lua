---@meta ondo.kits.construction
-- Made by Ondo from the kit's source. An edit here is lost when it is made again.

---@class ondo.construction.Part
---@field name string of its script
---@field tags string[]
---@field symmetry number
---@field body table?
---@field hitboxes table[]
---@field sockets table[]
---@field looks table[]
---@field [string] any the author's own fields

---@class ondo.construction.CatalogueOptions
---@field fields? table<string, string|table> more fields for a part, written as for `Data.Type`
---@field part? fun(part: ondo.construction.Part) runs in each part's script
---@field ghost? fun(part: ondo.construction.Part, tint: block.Color) runs in each ghost's script

---Gives where the ghost goes, from where the cursor would have it and where it set out.
---@alias ondo.construction.Movement fun(point: block.Vector, start: block.Vector): block.Vector

---@class ondo.construction.ValidatorOptions
---@field reason? string|block.Text
---@field parts? string the name or tag of the parts that it is for; all by default
---@field refuses? boolean false only tints the ghost

---@class ondo.construction.Validator: ondo.construction.ValidatorOptions
---@field allows block.Bool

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

---Reads the parts from a data file and declares their scripts.
---@param file string
---@param options? ondo.construction.CatalogueOptions
---@return ondo.construction.Part[]
function Construction.Catalogue(file, options) end

---Declares the editor, which comes into being with each object of the present script.
---@param options? ondo.construction.EditorOptions
function Construction.Editor(options) end

---The names of the editor's input actions, for an `Input.Mode` in which it works.
---@return string[]
function Construction.Actions() end

---The ghost goes where the cursor does.
---@return ondo.construction.Movement
function Construction.Free() end

---It stays on the line through where it set out.
---@param axis block.Vector
---@return ondo.construction.Movement
function Construction.Along(axis) end

---It goes to the nearest point of a grid through the origin.
---@param spacing? number|block.Number|block.Vector 1 by default; a vector has one for each axis, where 0 is free
---@return ondo.construction.Movement
function Construction.Grid(spacing) end

---Allows a part where a condition holds for its ghost.
---@param allows block.Bool
---@param options? ondo.construction.ValidatorOptions
---@return ondo.construction.Validator
function Construction.Validator(allows, options) end

---Allows a part where it overlaps nothing of a kind.
---@param kind? string "Part" by default
---@param options? ondo.construction.ValidatorOptions
---@return ondo.construction.Validator
function Construction.NoOverlap(kind, options) end

---Allows a part where all of it lies within a box.
---@param corner block.Vector
---@param opposite block.Vector
---@param options? ondo.construction.ValidatorOptions
---@return ondo.construction.Validator
function Construction.InBounds(corner, opposite, options) end

---Puts the ghost of a part on the cursor. Each click then places one.
---@param part string|block.Text its name
---@return block.Statement
function Construction.Choose(part) end

---Turns the ghost, or else the selected part.
---@param degrees number|block.Number
---@return block.Statement
function Construction.Turn(degrees) end

---Puts the ghost away or a dragged part back, or else selects nothing.
---@return block.Statement
function Construction.Cancel() end

---Deletes the selected part.
---@return block.Statement
function Construction.Delete() end

---As `History.Undo`, but not in a drag or in play.
---@return block.Statement
function Construction.Undo() end

---As `History.Redo`, but not in a drag or in play.
---@return block.Statement
function Construction.Redo() end

---Sets the build going.
---@return block.Statement
function Construction.Play() end

---Goes back to the build as it was.
---@return block.Statement
function Construction.Stop() end

---@param movement string|block.Text the name of one of the editor's
---@return block.Statement
function Construction.SetMovement(movement) end

---The name of the present movement.
---@return block.Text
function Construction.Movement() end

---The name of the ghost's part, or empty.
---@return block.Text
function Construction.Holding() end

---Why a validator objects to the ghost, or empty.
---@return block.Text
function Construction.Reason() end

---The part that is selected, or None.
---@return block.Object
function Construction.Selected() end

---The part that a click would select.
---@return block.Object
function Construction.Hovered() end

---@return block.Bool
function Construction.IsPlaying() end

return Construction
