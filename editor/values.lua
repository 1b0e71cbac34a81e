---@meta _
-- Ondo's types, and the names that are not blocks. blocks.lua gives these classes their methods and operators.

---Something to do. A table of statements will serve as one.
---@class block.Statement
---@field [integer] block.Statement

---It takes effect by being written.
---@class block.Declaration

---It becomes a handler with `.Do(...)`.
---@class block.Event

---A node of a behaviour tree.
---@class block.Node

---Something to compute as the game runs. It has no value at load.
---@class block.Value

---@class block.Number: block.Value

---@class block.Bool: block.Value

---@class block.Text: block.Value

---A Vector2 or a Vector3; each converts to the other.
---@class block.Vector: block.Value

---Degrees in 2D, and a quaternion in 3D.
---@class block.Rotation: block.Number

---@class block.Color: block.Value

---@class block.Object: block.Value

---@class block.List: block.Value

---A routine or a host's function, perhaps with some of its arguments.
---@class block.Callback: block.Value

---A value whose type only a load can tell.
---@class block.Any: block.Rotation, block.Bool, block.Text, block.Vector, block.Color

---@class block.Any: block.Object, block.List, block.Callback

-- Without a table among its parents, the server would take `Var.hp = 10` at its word, and `Var.hp + 1` for 11.

---A value that can be written.
---@class block.Variable: block.Any, {}

---In a list of blocks it changes its variable; as a value it gives the result and changes nothing.
---@class block.Change: block.Statement, block.Any

---A variable's name.
---@class block.Name: string

---@alias block.Operand number|boolean|string|block.Value|call.Vector|call.Object

---@class blocks.Game
---@field Arg table<string, any> # The plain Lua values that `--set NAME=VALUE` gave.

---The functions that a C or Lua host has registered.
---@type table<string, fun(...: any): block.Change|any>
Host = {}

---A vector inside `Call`. It is a copy, so assign a whole variable.
---@class call.Vector
---@field x number
---@field y number
---@field z? number
---@operator add: call.Vector
---@operator sub: call.Vector
---@operator mul: call.Vector
---@operator div: call.Vector
---@operator unm: call.Vector

---An object inside `Call`, whose methods run at once.
---@class call.Object
---@field Var table<string, any> # Its variables, as plain Lua values to read and assign.
local Object = {}

---Computes a value now, as this object.
---@param value block.Value
---@return any
function Object.Get(value) end

---The objects of a kind or a query, or the items of a list.
---@param source string|block.List
---@return any[]
function Object.All(source) end

---Only for a function that `Call` runs.
---@class call.World
---@field GVar table<string, any> # The world's variables, as plain Lua values to read and assign.
---@field Profile table<string, any> # The same for those that are kept between runs.
World = {}

---Runs blocks now, as the caller. They cannot wait.
---@param ... block.Statement
function World.Do(...) end

---Computes a value now, as the caller.
---@param value block.Value
---@return any
function World.Get(value) end

---The objects of a kind or a query, or the items of a list.
---@param source string|block.List
---@return any[]
function World.All(source) end
