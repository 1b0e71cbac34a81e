---@meta ondo.native
-- What the C bindings offer to these modules. This file only describes them.

---A place in the author's files: a file's number and a line, in one integer. 0 is nowhere.
---@alias ondo.Where integer

---What Lua needs to know of a block's or a modifier's definition.
---@class ondo.Spec
---@field name string as defined, such as `Transform.Move`, `:Add` or `Var.*`; a modifier is listed as a method
---@field property boolean spelt without a call
---@field raw boolean its arguments are passed on to Lua untouched
---@field hidden boolean built only by these modules
---@field statement boolean it is of no use unless something runs it
---@field declaration boolean it takes effect by being written, so only at load
---@field unknown boolean? it stands in for a name that no block has
---@field least integer the fewest arguments after the dot

local native = {}

---@type ondo.Spec[]
native.catalog = {}

---The cap on a game's blocks.
---@type integer
native.most_blocks = 0

---The innermost line of the author's that is running.
---@return ondo.Where
function native.here() end

---Wraps a function so that it gets `here()` first. Unlike Lua code, the wrapper sees through a tail call.
---@param fn fun(where: ondo.Where, ...): ...
---@return function
function native.located(fn) end

---Gives a file of the game a number. Lines of chunks named `"@" .. name` count as the author's from then on.
---@param name string relative to the game's folder
---@return ondo.Where where the file as a whole; add a line to it
function native.register(name) end

---@param name string relative to the game's folder
---@return string? text
---@return boolean? missing it is not there at all, rather than unreadable
function native.read(name) end

---@param text string of a file
---@return "UTF-16"|"UTF-32"|nil
function native.wide_encoding(text) end

---As `load`, for text only. What it gives is held to the budget of steps.
---@param text string
---@param name string?
---@param environment any
---@return function? chunk
---@return string? problem
function native.load(text, name, environment) end

---A library that the host has added; only while the game loads.
---@param name string
---@return string|function|nil source_or_opener
---@return lightuserdata? user for the opener
function native.library(name) end

---@param wrong string
---@param names table<string, any>
---@return string hint such as `"; did you mean 'x'?"`, or empty
function native.suggest(wrong, names) end

---@param name string such as `love` or `On.Start`
---@return string? advice what to write in its place, if it is a common guess
function native.habit(name) end

---@param text string JSON
---@param array table the metatable for its arrays
---@param object table and for its objects
---@param null any what stands for null
---@return table? document
---@return string? problem
---@return integer? line
function native.decode(text, array, object, null) end

---@param text string
---@return boolean
function native.is_color(text) end

---@param name string of a block
---@return table<string, string> types of the parameters of its first form, by name
function native.parameters(name) end

---@param fn function
---@return table<integer, any> values that it has captured; none unless it is the author's
function native.upvalues(fn) end

---@param line string
function native.log(line) end

---Pays for work that these modules are about to do for the game. Raises an error if the budget does not cover it.
---@param steps number
function native.spend(steps) end

---Warns once for each place.
---@param where ondo.Where
---@param message string
function native.warn(where, message) end

---The handle of the object whose `Call` is running. Outside one, it raises an error.
---@return integer
function native.caller() end

---Makes `Var`, `GVar` or `Profile` as a `Call` sees it.
---@param owner integer|"GVar"|"Profile" an object's handle, or one of the two names
---@return table<string, any>
function native.variables(owner) end

---Runs statements as an object, at once.
---@param handle integer
---@param statements ondo.Record
---@return any[]? yielded what the `Yield` blocks gave, or nil after a mistake
---@return ondo.Where? where
---@return string? message
function native.run(handle, statements) end

return native
