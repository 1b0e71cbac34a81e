---@meta _
-- Made by Ondo from its block definitions. An edit here is lost when it is made again.

---@alias block.Easing
---| "linear"
---| "inQuad"
---| "outQuad"
---| "inOutQuad"
---| "inCubic"
---| "outCubic"
---| "inOutCubic"
---| "inQuart"
---| "outQuart"
---| "inOutQuart"
---| "inQuint"
---| "outQuint"
---| "inOutQuint"
---| "inSine"
---| "outSine"
---| "inOutSine"
---| "inExpo"
---| "outExpo"
---| "inOutExpo"
---| "inCirc"
---| "outCirc"
---| "inOutCirc"
---| "inBack"
---| "outBack"
---| "inOutBack"
---| "inElastic"
---| "outElastic"
---| "inOutElastic"
---| "inBounce"
---| "outBounce"
---| "inOutBounce"

---@class options.Game
---@field space? string
---@field rate? number|block.Number
---@field title? string
---@field gravity? block.Vector|call.Vector
---@field width? number|block.Number
---@field height? number|block.Number
---@field id? string
---@field history? number|block.Number

---The game's settings: "2d" or "3d", ticks a second (60), its window's title and size (1280 by 720), the id that its stored files go by, and how many steps can be undone (100).
---@class blocks.Game
---@overload fun(options?: options.Game): block.Declaration
Game = {}

---Ends the run after this tick.
---@return block.Statement
---@nodiscard
function Game.Quit() end

---Declares a kind of object. The body, a function or a file, runs at once and receives the data.
---@param name string
---@param body? string|fun(data: any)
---@param data? any
---@return block.Declaration
function Script(name, body, data) end

---Reserves room for this many objects of the script, and drops spawns past that.
---@param count number|block.Number
---@return block.Declaration
function Capacity(count) end

---Labels the script. A tag serves wherever a kind is asked for.
---@param tag string
---@param ... string
---@return block.Declaration
function Tag(tag, ...) end

---Keeps the script running, on real time, while the game is paused.
---@return block.Declaration
function RunsWhilePaused() end

---Runs the blocks of the first condition that holds.
---@param condition block.Bool
---@return block.If
---@nodiscard
function If(condition) end

---Runs the blocks this many times; the count is read once.
---@param count number|block.Number
---@return block.For
---@nodiscard
function For(count) end

---Runs the blocks for as long as the condition holds.
---@param condition block.Bool
---@return block.While
---@nodiscard
function While(condition) end

---Runs the blocks again and again; they must wait or break.
---@return block.Forever
---@nodiscard
function Forever() end

---Runs the blocks for each item of a list, or each object of a kind or of an Object.Within.
---@param source string|block.List
---@return block.ForEach
---@nodiscard
function ForEach(source) end

---Leaves the innermost loop.
---@return block.Statement
---@nodiscard
function Break() end

---Ends this run of the handler.
---@return block.Statement
---@nodiscard
function Stop() end

---Waits for this long, and at least one tick.
---@param seconds number|block.Number
---@return block.Wait
---@nodiscard
function Wait(seconds) end

---Waits until the condition holds; if it does now, goes straight on.
---@param condition block.Bool
---@return block.Statement
---@nodiscard
function WaitUntil(condition) end

---Whether all hold. It stops at the first that does not.
---@param ... block.Bool
---@return block.Bool
---@nodiscard
function And(...) end

---Whether any holds. It stops at the first that does.
---@param ... block.Bool
---@return block.Bool
---@nodiscard
function Or(...) end

---Whether the condition does not hold.
---@param condition block.Bool
---@return block.Bool
---@nodiscard
function Not(condition) end

---One of two values; the other is not computed.
---@param condition block.Bool
---@param yes block.Operand
---@param no block.Operand
---@return block.Any
---@nodiscard
function IfElse(condition, yes, no) end

---A rotation in 3D, in degrees: down, to the right, and about the line of sight.
---@param pitch number|block.Number
---@param yaw number|block.Number
---@param roll number|block.Number
---@return block.Rotation
---@nodiscard
function Rotation(pitch, yaw, roll) end

---A color from text such as "#4cf", or from parts between 0 and 1.
---@param color string|block.Color|block.Text
---@param alpha? number|block.Number
---@return block.Color
---@overload fun(red: number|block.Number, green: number|block.Number, blue: number|block.Number, alpha?: number|block.Number): block.Color
---@nodiscard
function Color(color, alpha) end

---A list with room for this many items of one type, such as "vector2".
---@param type string
---@param capacity number|block.Number
---@param items? table
---@return block.List
---@nodiscard
function List(type, capacity, items) end

---The values joined into text, with nothing between.
---@param ... block.Operand
---@return block.Text
---@nodiscard
function Text(...) end

---A part that comes with each object of the script, placed and turned within it.
---@param name string
---@param script string
---@return block.Child
function Child(name, script) end

---Moves a variable, or this object's position, rotation or scale, to the goal, and waits while it does.
---@param target block.Variable|block.Vector|block.Rotation
---@param goal block.Operand
---@param seconds number|block.Number
---@return block.Tween
---@nodiscard
function Tween(target, goal, seconds) end

---Gives a name to a constant, a live value, blocks or a callback, for Inject anywhere in the game.
---@param name string
---@param value any
---@return block.Declaration
function Provide(name, value) end

---Stands for what a script or the host provides under this name.
---@param name string
---@return any
---@nodiscard
function Inject(name) end

---Provides an object reference under this name. Its .Set re-points it, and When.Changed hears of that.
---@param name string
---@return block.Variable
function Anchor(name) end

---Leaves the routine, with its result if it has one.
---@param value? any
---@return block.Statement
---@nodiscard
function Return(value) end

---The routine of this name, or a host function such as "Host.Heal".
---@param name string
---@return block.Callback
---@nodiscard
function Callback(name) end

---A machine that is in one state at a time, starting with the first declared.
---@param name string
---@return block.StateMachine
function StateMachine(name) end

---A machine that holds one state for each priority, and is in the highest.
---@param name string
---@return block.PriorityMachine
function PriorityMachine(name) end

---A tree that runs on every tick, or every so often with the objects spread over the ticks between.
---@param name string
---@return block.BehaviorTree
function BehaviorTree(name) end

---Makes the script's hitboxes one solid body: "dynamic" (the default), "kinematic" or "static". It passes through the kinds that it ignores.
---@param options? options.Body
---@return block.Declaration
function Body(options) end

---Runs function(self, arguments...) in Lua, after the other objects have had their turn.
---@param fn fun(self: call.Object, ...: any): any
---@param ... any
---@return block.Call
---@nodiscard
function Call(fn, ...) end

do
---@class block.On.Ready: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.On.Ready
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.Ready
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

---@class blocks.On
On = {}

---Once for each object, as the world settles after it was spawned.
---@return block.On.Ready
---@nodiscard
function On.Ready() end

---On every tick, after input.
---@return block.On.Update
---@nodiscard
function On.Update() end

---On every tick, just before the physics step.
---@return block.On.PhysicsUpdate
---@nodiscard
function On.PhysicsUpdate() end

---On every tick, after everything has moved.
---@return block.On.LateUpdate
---@nodiscard
function On.LateUpdate() end

---Every so many seconds, counting from the object's creation; at most once a tick.
---@param seconds number|block.Number
---@return block.On.Every
---@nodiscard
function On.Every(seconds) end

---Once, this long after the object's creation.
---@param seconds number|block.Number
---@return block.On.After
---@nodiscard
function On.After(seconds) end

---When the object has been disabled.
---@return block.On.Disable
---@nodiscard
function On.Disable() end

---When the object has been enabled again.
---@return block.On.Enable
---@nodiscard
function On.Enable() end

---Just before the object goes.
---@return block.On.Destroy
---@nodiscard
function On.Destroy() end

---When another object's hitbox has come to overlap this one's. A handler that waits needs .Restart() or .SkipWhileBusy().
---@return block.On.TriggerEnter
---@nodiscard
function On.TriggerEnter() end

---On each later tick that they overlap. A handler that waits needs .Restart() or .SkipWhileBusy().
---@return block.On.TriggerStay
---@nodiscard
function On.TriggerStay() end

---When they no longer overlap, also if the other is gone or disabled. A handler that waits needs .Restart() or .SkipWhileBusy().
---@return block.On.TriggerExit
---@nodiscard
function On.TriggerExit() end

---For each such message, sent or broadcast. A handler that waits needs .Restart() or .SkipWhileBusy().
---@param message string
---@return block.On.Message
---@nodiscard
function On.Message(message) end

---For each Object.Damage to this object. A handler that waits needs .Restart() or .SkipWhileBusy().
---@return block.On.DamageTaken
---@nodiscard
function On.DamageTaken() end

---On every tick that the action is active for the object's player, or with a modifier, once for each edge.
---@param action string|block.Text
---@return block.On.Input
---@nodiscard
function On.Input(action) end

---At each "Click" or "Release" of a button (the left by default), or in a tick with a "Move" or "Wheel".
---@param event string
---@param button? string
---@return block.On.Mouse
---@nodiscard
function On.Mouse(event, button) end

---At once after each change of the machine's state.
---@param machine block.StateMachine|block.PriorityMachine
---@return block.On.StateChanged
---@nodiscard
function On.StateChanged(machine) end

---At once when the action's activation is refused.
---@param action string
---@return block.On.ActionRefused
---@nodiscard
function On.ActionRefused(action) end

---When another body has come to touch this one. A handler that waits needs .Restart() or .SkipWhileBusy().
---@return block.On.CollisionEnter
---@nodiscard
function On.CollisionEnter() end

---The same as On.CollisionEnter. A handler that waits needs .Restart() or .SkipWhileBusy().
---@return block.On.Collision
---@nodiscard
function On.Collision() end

---On each later tick that they touch. A handler that waits needs .Restart() or .SkipWhileBusy().
---@return block.On.CollisionStay
---@nodiscard
function On.CollisionStay() end

---When they no longer touch, also if the other is gone or disabled. A handler that waits needs .Restart() or .SkipWhileBusy().
---@return block.On.CollisionExit
---@nodiscard
function On.CollisionExit() end

---When too much force has broken a joint of this part. A handler that waits needs .Restart() or .SkipWhileBusy().
---@return block.On.JointBroken
---@nodiscard
function On.JointBroken() end

---Each time that the clip comes to its n-th frame, or to its end.
---@param clip string
---@return block.On.Animation
---@nodiscard
function On.Animation(clip) end

---When a button of this name is clicked or confirmed, also during a pause.
---@param button string
---@return block.On.UI
---@nodiscard
function On.UI(button) end

do
---@class block.On.Update: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.On.Update
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.Update
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.On.PhysicsUpdate: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.On.PhysicsUpdate
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.PhysicsUpdate
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.On.LateUpdate: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.On.LateUpdate
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.LateUpdate
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.On.Every: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.On.Every
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.Every
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.On.After: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.On.After
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.After
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.On.Disable: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.On.Disable
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.Disable
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.On.Enable: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.On.Enable
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.Enable
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.On.Destroy: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.On.Destroy
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.Destroy
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.When.Changed: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.When.Changed
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.When.Changed
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

---@class blocks.When
When = {}

---At the end of a tick in which the value came to differ.
---@param variable block.Operand
---@return block.When.Changed
---@nodiscard
function When.Changed(variable) end

---For each new object of the kind.
---@param kind string
---@return block.When.Spawned
---@nodiscard
function When.Spawned(kind) end

---For each object of the kind, just before it goes.
---@param kind string
---@return block.When.Destroyed
---@nodiscard
function When.Destroyed(kind) end

---Once, as the run ends.
---@return block.When.Quit
---@nodiscard
function When.Quit() end

---When an edit has been swapped into the running game.
---@return block.When.Reloaded
---@nodiscard
function When.Reloaded() end

---When a save has been loaded.
---@return block.When.Loaded
---@nodiscard
function When.Loaded() end

---After each undo and redo, and after a group is taken back.
---@return block.When.HistoryChanged
---@nodiscard
function When.HistoryChanged() end

---When a new step is complete.
---@return block.When.HistoryRecorded
---@nodiscard
function When.HistoryRecorded() end

---Like On.Input, but for each player in turn, and also while the game is paused.
---@param action string|block.Text
---@return block.When.Input
---@nodiscard
function When.Input(action) end

---When Input.Player() gets a pad.
---@return block.When.PlayerJoined
---@nodiscard
function When.PlayerJoined() end

---When Input.Player() loses a pad.
---@return block.When.PlayerLeft
---@nodiscard
function When.PlayerLeft() end

---When the last part of a load is in place.
---@return block.When.BuildLoaded
---@nodiscard
function When.BuildLoaded() end

---When a build or a target is unsound or missing, and so nothing has changed.
---@return block.When.BuildRefused
---@nodiscard
function When.BuildRefused() end

---When a target has been loaded, captured or cleared.
---@return block.When.TargetChanged
---@nodiscard
function When.TargetChanged() end

---For each part that has become correct, which is Event.Object().
---@return block.When.PartCorrect
---@nodiscard
function When.PartCorrect() end

---When the build has come to match the target, with no part missing or extra.
---@return block.When.TargetComplete
---@nodiscard
function When.TargetComplete() end

do
---@class block.When.Spawned: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.When.Spawned
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.When.Spawned
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.When.Destroyed: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.When.Destroyed
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.When.Destroyed
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.When.Quit: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.When.Quit
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.When.Quit
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.When.Reloaded: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.When.Reloaded
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.When.Reloaded
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.When.Loaded: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.When.Loaded
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.When.Loaded
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

---@class blocks.Event
Event = {}

---The object that was spawned or destroyed, or has become correct. It belongs in When.Spawned, When.Destroyed or When.PartCorrect.
---@return block.Object
---@nodiscard
function Event.Object() end

---How much damage was done. It belongs in On.DamageTaken.
---@return block.Number
---@nodiscard
function Event.Amount() end

---Where the damage was done; without .At, this object's position. It belongs in On.DamageTaken.
---@return block.Vector
---@nodiscard
function Event.HitPoint() end

---A variable of this object. Assigning to it at load declares its default.
---@type { [string]: block.Variable, [block.Name]: any }
Var = {}

---A variable of the world.
---@type { [string]: block.Variable, [block.Name]: any }
GVar = {}

---A variable that lasts for one run of a handler.
---@type { [string]: block.Variable, [block.Name]: any }
Local = {}

---A variable that is kept on disk between runs.
---@type { [string]: block.Variable, [block.Name]: any }
Profile = {}

do
---@class block.Object
local _ = {}

---A variable of that object. If it has none, it reads as zero and ignores writes.
---@type table<string, block.Variable>
_.Var = nil

---Whether the object is there: false for None, and once it is destroyed.
---@return block.Bool
---@nodiscard
function _.Exists() end

---The name of its script.
---@return block.Text
---@nodiscard
function _.Name() end

---Its serial number, which rises with creation.
---@return block.Number
---@nodiscard
function _.Id() end

---The player that it belongs to.
---@return block.Number
---@nodiscard
function _.Player() end

---Whether its script has this name or tag.
---@param kind string
---@return block.Bool
---@nodiscard
function _.IsKind(kind) end

---Runs the blocks as that object, if it exists. They cannot wait.
---@param ... block.Statement
---@return block.Statement
---@nodiscard
function _.Do(...) end

---Where it is.
---@return block.Vector
---@nodiscard
function _.Position() end

---How it is turned.
---@return block.Rotation
---@nodiscard
function _.Rotation() end

---How it is stretched.
---@return block.Vector
---@nodiscard
function _.Scale() end

---The way it faces.
---@return block.Vector
---@nodiscard
function _.Forward() end

---Its parent.
---@return block.Object
---@nodiscard
function _.Parent() end

---Its Child of that name, or its first child of that script.
---@param child string
---@return block.Object
---@nodiscard
function _.Child(child) end

---What it stood on after its last Slide.
---@return block.Object
---@nodiscard
function _.Ground() end

---How fast the ground carried it in its last Slide.
---@return block.Vector
---@nodiscard
function _.GroundVelocity() end

---How fast its body moves.
---@return block.Vector
---@nodiscard
function _.Velocity() end
end

do
---@class block.Variable
---@operator add: block.Any
---@operator unm: block.Any
---@operator sub: block.Any
---@operator mul: block.Any
---@operator div: block.Any
---@operator mod: block.Any
---@operator idiv: block.Any
---@operator pow: block.Any
local _ = {}

---Gives the variable a new value.
---@param value block.Operand
---@return block.Statement
---@nodiscard
function _.Set(value) end

---Adds to the variable; as a value, gives the sum and changes nothing.
---@param amount block.Operand
---@return block.Change
---@nodiscard
function _.Add(amount) end

---Subtracts from the variable; as a value, gives the difference.
---@param amount block.Operand
---@return block.Change
---@nodiscard
function _.Subtract(amount) end

---Multiplies the variable; as a value, gives the product.
---@param amount block.Operand
---@return block.Change
---@nodiscard
function _.Multiply(amount) end

---Divides the variable; as a value, gives the quotient.
---@param amount block.Operand
---@return block.Change
---@nodiscard
function _.Divide(amount) end

---Adds 1 to the variable.
---@return block.Statement
---@nodiscard
function _.Increment() end

---Subtracts 1 from the variable.
---@return block.Statement
---@nodiscard
function _.Decrement() end

---Turns true to false and false to true.
---@return block.Statement
---@nodiscard
function _.Toggle() end

---One component; on a variable it can be written.
---@type block.Variable
_.x = nil

---One component; on a variable it can be written.
---@type block.Variable
_.y = nil

---One component; on a variable it can be written.
---@type block.Variable
_.z = nil

---Adds an item at the end.
---@param item block.Operand
---@return block.Statement
---@nodiscard
function _.Append(item) end

---Adds an item at this index; the rest move up.
---@param index number|block.Number
---@param item block.Operand
---@return block.Statement
---@nodiscard
function _.InsertAt(index, item) end

---Replaces the item at this index.
---@param index number|block.Number
---@param item block.Operand
---@return block.Statement
---@nodiscard
function _.SetAt(index, item) end

---Takes out the item at this index; the rest move down.
---@param index number|block.Number
---@return block.Statement
---@nodiscard
function _.RemoveAt(index) end

---Takes out every item.
---@return block.Statement
---@nodiscard
function _.Clear() end

---Puts the items in a random order.
---@return block.Statement
---@nodiscard
function _.Shuffle() end
end

do
---@class block.Number
---@operator add: block.Number
---@operator unm: block.Number
---@operator sub: block.Number
---@operator mul(block.Any): block.Any
---@operator mul(number|block.Number): block.Number
---@operator mul(block.Vector|call.Vector): block.Vector
---@operator mul(string|block.Color|block.Text): block.Color
---@operator div: block.Number
---@operator mod: block.Number
---@operator idiv: block.Number
---@operator pow: block.Number
local _ = {}

---Adds to the variable; as a value, gives the sum and changes nothing.
---@param b number|block.Number
---@return block.Number
---@nodiscard
function _.Add(b) end

---Subtracts from the variable; as a value, gives the difference.
---@param b number|block.Number
---@return block.Number
---@nodiscard
function _.Subtract(b) end

---Multiplies the variable; as a value, gives the product.
---@param b number|block.Number
---@return block.Number
---@overload fun(b: block.Vector|call.Vector): block.Vector
---@nodiscard
function _.Multiply(b) end

---Divides the variable; as a value, gives the quotient.
---@param b number|block.Number
---@return block.Number
---@nodiscard
function _.Divide(b) end

---Whether it is less than the other.
---@param b number|block.Number
---@return block.Bool
---@nodiscard
function _.Below(b) end

---Whether it is greater than the other.
---@param b number|block.Number
---@return block.Bool
---@nodiscard
function _.Above(b) end

---Whether it is less than the other, or equal.
---@param b number|block.Number
---@return block.Bool
---@nodiscard
function _.AtMost(b) end

---Whether it is greater than the other, or equal.
---@param b number|block.Number
---@return block.Bool
---@nodiscard
function _.AtLeast(b) end
end

do
---@class block.Vector
---@operator add: block.Vector
---@operator unm: block.Vector
---@operator sub: block.Vector
---@operator mul: block.Vector
---@operator div: block.Vector
---@operator mod: block.Vector
---@operator idiv: block.Vector
local _ = {}

---Adds to the variable; as a value, gives the sum and changes nothing.
---@param b block.Vector|call.Vector
---@return block.Vector
---@nodiscard
function _.Add(b) end

---Subtracts from the variable; as a value, gives the difference.
---@param b block.Vector|call.Vector
---@return block.Vector
---@nodiscard
function _.Subtract(b) end

---Multiplies the variable; as a value, gives the product.
---@param b block.Vector|call.Vector
---@return block.Vector
---@overload fun(b: number|block.Number): block.Vector
---@nodiscard
function _.Multiply(b) end

---Divides the variable; as a value, gives the quotient.
---@param b block.Vector|call.Vector
---@return block.Vector
---@overload fun(b: number|block.Number): block.Vector
---@nodiscard
function _.Divide(b) end

---One component; on a variable it can be written.
---@type block.Number
_.x = nil

---One component; on a variable it can be written.
---@type block.Number
_.y = nil

---One component; on a variable it can be written.
---@type block.Number
_.z = nil

---How long the vector is.
---@return block.Number
---@nodiscard
function _.Length() end

---The same direction with length 1; zero stays zero.
---@return block.Vector
---@nodiscard
function _.Normalized() end

---The dot product.
---@param w block.Vector|call.Vector
---@return block.Number
---@nodiscard
function _.Dot(w) end

---The distance between two points.
---@param w block.Vector|call.Vector
---@return block.Number
---@nodiscard
function _.DistanceTo(w) end

---The vector, turned about the origin.
---@param by number|block.Number
---@return block.Vector
---@nodiscard
function _.Rotated(by) end
end

do
---@class call.Vector
local _ = {}

---Adds to the variable; as a value, gives the sum and changes nothing.
---@param b block.Vector|call.Vector
---@return call.Vector
function _.Add(b) end

---Subtracts from the variable; as a value, gives the difference.
---@param b block.Vector|call.Vector
---@return call.Vector
function _.Subtract(b) end

---Multiplies the variable; as a value, gives the product.
---@param b block.Vector|call.Vector
---@return call.Vector
---@overload fun(b: number|block.Number): call.Vector
function _.Multiply(b) end

---Divides the variable; as a value, gives the quotient.
---@param b block.Vector|call.Vector
---@return call.Vector
---@overload fun(b: number|block.Number): call.Vector
function _.Divide(b) end

---How long the vector is.
---@return number
function _.Length() end

---The same direction with length 1; zero stays zero.
---@return call.Vector
function _.Normalized() end

---The dot product.
---@param w block.Vector|call.Vector
---@return number
function _.Dot(w) end

---The distance between two points.
---@param w block.Vector|call.Vector
---@return number
function _.DistanceTo(w) end

---The vector, turned about the origin.
---@param by number|block.Number
---@return call.Vector
function _.Rotated(by) end
end

do
---@class block.Color
---@operator add: block.Color
---@operator sub: block.Color
---@operator mul: block.Color
---@operator div: block.Color
local _ = {}

---Adds to the variable; as a value, gives the sum and changes nothing.
---@param b string|block.Color|block.Text
---@return block.Color
---@nodiscard
function _.Add(b) end

---Subtracts from the variable; as a value, gives the difference.
---@param b string|block.Color|block.Text
---@return block.Color
---@nodiscard
function _.Subtract(b) end

---Multiplies the variable; as a value, gives the product.
---@param b string|block.Color|block.Text
---@return block.Color
---@overload fun(b: number|block.Number): block.Color
---@nodiscard
function _.Multiply(b) end

---Divides the variable; as a value, gives the quotient.
---@param b string|block.Color|block.Text
---@return block.Color
---@overload fun(b: number|block.Number): block.Color
---@nodiscard
function _.Divide(b) end
end

do
---@class block.Any
---@operator add: block.Any
---@operator unm: block.Any
---@operator sub: block.Any
---@operator mul: block.Any
---@operator div: block.Any
---@operator mod: block.Any
---@operator idiv: block.Any
---@operator pow: block.Any
local _ = {}

---Adds to the variable; as a value, gives the sum and changes nothing.
---@param b block.Operand
---@return block.Any
---@nodiscard
function _.Add(b) end

---Subtracts from the variable; as a value, gives the difference.
---@param b block.Operand
---@return block.Any
---@nodiscard
function _.Subtract(b) end

---Multiplies the variable; as a value, gives the product.
---@param b block.Operand
---@return block.Any
---@nodiscard
function _.Multiply(b) end

---Divides the variable; as a value, gives the quotient.
---@param b block.Operand
---@return block.Any
---@nodiscard
function _.Divide(b) end
end

do
---@class block.If: block.Statement
local _ = {}

---The blocks to run if the condition before it holds.
---@param ... block.Statement
---@return block.If
---@nodiscard
function _.Then(...) end

---Another condition, tried if those before it do not hold.
---@param condition block.Bool
---@return block.If
---@nodiscard
function _.ElseIf(condition) end

---The blocks to run if no condition holds.
---@param ... block.Statement
---@return block.If
---@nodiscard
function _.Else(...) end
end

do
---@class block.For: block.Statement
local _ = {}

---The blocks of each round.
---@param ... block.Statement
---@return block.For
---@nodiscard
function _.Do(...) end
end

do
---@class block.While: block.Statement
local _ = {}

---The blocks of each round.
---@param ... block.Statement
---@return block.While
---@nodiscard
function _.Do(...) end
end

do
---@class block.Forever: block.Statement
local _ = {}

---The blocks of each round.
---@param ... block.Statement
---@return block.Forever
---@nodiscard
function _.Do(...) end
end

do
---@class block.ForEach: block.Statement
local _ = {}

---The blocks of each round.
---@param ... block.Statement
---@return block.ForEach
---@nodiscard
function _.Do(...) end
end

---@class blocks.Loop
Loop = {}

---The round, from 1, of the innermost For; outside any For, of the innermost loop.
---@return block.Number
---@nodiscard
function Loop.Index() end

---The present item of the innermost ForEach.
---@return block.Any
---@nodiscard
function Loop.Item() end

do
---@class block.Wait: block.Statement
local _ = {}

---Counts real time, and ends even during a pause.
---@return block.Wait
---@nodiscard
function _.Unscaled() end
end

do
---@class block.Value
local _ = {}

---Whether the two are equal.
---@param b block.Operand
---@return block.Bool
---@nodiscard
function _.Is(b) end

---Whether the two differ.
---@param b block.Operand
---@return block.Bool
---@nodiscard
function _.IsNot(b) end
end

---@class blocks.Math
Math = {}

---The value without its sign.
---@param x number|block.Number
---@return block.Number
---@overload fun(x: block.Vector|call.Vector): block.Vector
---@nodiscard
function Math.Abs(x) end

---The least of the values; of vectors, component by component.
---@param a number|block.Number
---@param b number|block.Number
---@param ... number|block.Number
---@return block.Number
---@overload fun(a: block.Vector|call.Vector, b: block.Vector|call.Vector, ...: block.Vector|call.Vector): block.Vector
---@nodiscard
function Math.Min(a, b, ...) end

---The greatest of the values; of vectors, component by component.
---@param a number|block.Number
---@param b number|block.Number
---@param ... number|block.Number
---@return block.Number
---@overload fun(a: block.Vector|call.Vector, b: block.Vector|call.Vector, ...: block.Vector|call.Vector): block.Vector
---@nodiscard
function Math.Max(a, b, ...) end

---The value, kept between two bounds.
---@param x number|block.Number
---@param low number|block.Number
---@param high number|block.Number
---@return block.Number
---@overload fun(x: block.Vector|call.Vector, low: block.Vector|call.Vector, high: block.Vector|call.Vector): block.Vector
---@overload fun(x: block.Vector|call.Vector, low: number|block.Number, high: number|block.Number): block.Vector
---@nodiscard
function Math.Clamp(x, low, high) end

---The value, rounded down.
---@param x number|block.Number
---@return block.Number
---@overload fun(x: block.Vector|call.Vector): block.Vector
---@nodiscard
function Math.Floor(x) end

---The value, rounded up.
---@param x number|block.Number
---@return block.Number
---@overload fun(x: block.Vector|call.Vector): block.Vector
---@nodiscard
function Math.Ceil(x) end

---Rounded to this many decimal places, halves away from zero.
---@param x number|block.Number
---@param digits? number|block.Number 0 by default
---@return block.Number
---@overload fun(x: block.Vector|call.Vector, digits?: number|block.Number): block.Vector
---@overload fun(x: number|block.Number, digits?: number|block.Number): block.Rotation
---@overload fun(x: string|block.Color|block.Text, digits?: number|block.Number): block.Color
---@nodiscard
function Math.Round(x, digits) end

----1 for a negative value, 1 for a positive one, and 0 for zero.
---@param x number|block.Number
---@return block.Number
---@overload fun(x: block.Vector|call.Vector): block.Vector
---@nodiscard
function Math.Sign(x) end

---The square root.
---@param x number|block.Number
---@return block.Number
---@nodiscard
function Math.Sqrt(x) end

---a + (b - a) * t; t is not clamped.
---@param a number|block.Number
---@param b number|block.Number
---@param t number|block.Number
---@return block.Number
---@overload fun(a: block.Vector|call.Vector, b: block.Vector|call.Vector, t: number|block.Number): block.Vector
---@overload fun(a: string|block.Color|block.Text, b: string|block.Color|block.Text, t: number|block.Number): block.Color
---@nodiscard
function Math.Lerp(a, b, t) end

---The first value, moved towards the second by at most one step and never past it.
---@param from number|block.Number
---@param to number|block.Number
---@param step number|block.Number
---@return block.Number
---@overload fun(from: block.Vector|call.Vector, to: block.Vector|call.Vector, step: number|block.Number): block.Vector
---@nodiscard
function Math.MoveTowards(from, to, step) end

---The sine of an angle in degrees.
---@param degrees number|block.Number
---@return block.Number
---@nodiscard
function Math.Sin(degrees) end

---The cosine of an angle in degrees.
---@param degrees number|block.Number
---@return block.Number
---@nodiscard
function Math.Cos(degrees) end

---The angle of (x, y), in degrees from -180 to 180.
---@param y number|block.Number
---@param x number|block.Number
---@return block.Number
---@nodiscard
function Math.Atan2(y, x) end

---A vector of two numbers.
---@class blocks.Vector2
---@overload fun(x: number|block.Number, y: number|block.Number): block.Vector
---@field zero block.Vector # (0, 0)
---@field up block.Vector # (0, 1)
---@field down block.Vector # (0, -1)
---@field left block.Vector # (-1, 0)
---@field right block.Vector # (1, 0)
Vector2 = {}

---A vector of three numbers.
---@class blocks.Vector3
---@overload fun(x: number|block.Number, y: number|block.Number, z: number|block.Number): block.Vector
---@field zero block.Vector # (0, 0, 0)
---@field up block.Vector # (0, 1, 0)
---@field down block.Vector # (0, -1, 0)
---@field left block.Vector # (-1, 0, 0)
---@field right block.Vector # (1, 0, 0)
---@field forward block.Vector # (0, 0, 1)
---@field back block.Vector # (0, 0, -1)
Vector3 = {}

do
---@class block.List
local _ = {}

---How many items it holds.
---@return block.Number
---@nodiscard
function _.Count() end

---The item at this index, from 1.
---@param index number|block.Number
---@return block.Any
---@nodiscard
function _.At(index) end

---Whether it holds the item.
---@param item block.Operand
---@return block.Bool
---@nodiscard
function _.Contains(item) end

---The first index of the item, or 0.
---@param item block.Operand
---@return block.Number
---@nodiscard
function _.IndexOf(item) end
end

---@class blocks.Random
Random = {}

---A random value between the two, from this object's own stream.
---@param low number|block.Number
---@param high number|block.Number
---@return block.Number
---@overload fun(low: block.Vector|call.Vector, high: block.Vector|call.Vector): block.Vector
---@nodiscard
function Random.Range(low, high) end

---A random whole number from low to high, both included.
---@param low number|block.Number
---@param high number|block.Number
---@return block.Number
---@nodiscard
function Random.Int(low, high) end

---True that often: 0 is never and 1 is always.
---@param probability number|block.Number
---@return block.Bool
---@nodiscard
function Random.Chance(probability) end

---A vector of length 1, any way in the game's space.
---@return block.Vector
---@nodiscard
function Random.Direction() end

---@class blocks.Debug
Debug = {}

---Writes the values as one line of the log.
---@param ... block.Operand
---@return block.Statement
---@nodiscard
function Debug.Log(...) end

---The same as Debug.Log.
---@param ... block.Operand
---@return block.Statement
---@nodiscard
function Debug.LogInfo(...) end

---Reports the values as a warning at this line.
---@param ... block.Operand
---@return block.Statement
---@nodiscard
function Debug.LogWarning(...) end

---Reports the values as an error at this line; the handler goes on.
---@param ... block.Operand
---@return block.Statement
---@nodiscard
function Debug.LogError(...) end

---Shows a line in front of the world, for this tick.
---@param from block.Vector|call.Vector
---@param to block.Vector|call.Vector
---@param color? string|block.Color|block.Text
---@return block.Statement
---@nodiscard
function Debug.DrawLine(from, to, color) end

---Shows a ring in front of the world, for this tick.
---@param at block.Vector|call.Vector
---@param radius number|block.Number
---@param color? string|block.Color|block.Text
---@return block.Statement
---@nodiscard
function Debug.DrawCircle(at, radius, color) end

---@class blocks.Time
Time = {}

---The seconds of game time that this tick lasts.
---@return block.Number
---@nodiscard
function Time.Delta() end

---Seconds of game time since the start.
---@return block.Number
---@nodiscard
function Time.Elapsed() end

---The number of this tick; loading is tick 0.
---@return block.Number
---@nodiscard
function Time.Tick() end

---Whether this tick is paused.
---@return block.Bool
---@nodiscard
function Time.IsPaused() end

---Stops game time, from the next tick.
---@return block.Statement
---@nodiscard
function Time.Pause() end

---Ends a pause, from the next tick.
---@return block.Statement
---@nodiscard
function Time.Resume() end

---Pauses or resumes, from the next tick.
---@return block.Statement
---@nodiscard
function Time.TogglePause() end

---Sets how fast game time runs, from the next tick; 1 is normal.
---@param scale number|block.Number
---@return block.Statement
---@nodiscard
function Time.SetScale(scale) end

---Hit-stop: for this many real seconds game time stands still and only input is heard.
---@param seconds number|block.Number
---@return block.Statement
---@nodiscard
function Time.Freeze(seconds) end

---@class blocks.Object
---@field None block.Object # No object. A destroyed one is None too.
Object = {}

---This object.
---@return block.Object
---@nodiscard
function Object.Self() end

---The player that this object belongs to.
---@return block.Number
---@nodiscard
function Object.Player() end

---Gives this object to a player.
---@param player number|block.Number
---@return block.Statement
---@nodiscard
function Object.SetPlayer(player) end

---The oldest enabled object of the kind, or None.
---@param kind string
---@return block.Object
---@nodiscard
function Object.First(kind) end

---How many there are of the kind, with those just requested.
---@param kind string
---@return block.Number
---@nodiscard
function Object.Count(kind) end

---Requests the end of an object, by default this one.
---@param object? block.Object|call.Object
---@return block.Statement
---@nodiscard
function Object.Destroy(object) end

---Stops an object's handlers, waits and drawing, and hides it from queries.
---@param object? block.Object|call.Object
---@return block.Statement
---@nodiscard
function Object.Disable(object) end

---Lets a disabled object go on.
---@param object? block.Object|call.Object
---@return block.Statement
---@nodiscard
function Object.Enable(object) end

---The same as Transform.Position.
---@return block.Vector
---@nodiscard
function Object.Position() end

---This object's parent, or None.
---@return block.Object
---@nodiscard
function Object.Parent() end

---This object's Child of that name, or its first child of that script.
---@param child string
---@return block.Object
---@nodiscard
function Object.Child(child) end

---The nearest other object of the kind, by positions at the start of the phase; None if there is none.
---@param kind string
---@return block.Object
---@nodiscard
function Object.Nearest(kind) end

---The others of the kind that were this near at the start of the phase, nearest first. The condition reads Loop.Item().
---@param kind string
---@param radius number|block.Number
---@return block.Object.Within
---@nodiscard
function Object.Within(kind, radius) end

---Sends damage, as a message.
---@param victim block.Object|call.Object
---@param amount number|block.Number
---@return block.Object.Damage
---@nodiscard
function Object.Damage(victim, amount) end

do
---@class call.Object
local _ = {}

---Whether the object is there: false for None, and once it is destroyed.
---@return boolean
function _.Exists() end

---The name of its script.
---@return string
function _.Name() end

---Its serial number, which rises with creation.
---@return number
function _.Id() end

---The player that it belongs to.
---@return number
function _.Player() end

---Whether its script has this name or tag.
---@param kind string
---@return boolean
function _.IsKind(kind) end

---Runs the blocks as that object, if it exists. They cannot wait.
---@param ... block.Statement
function _.Do(...) end

---Where it is.
---@return call.Vector
function _.Position() end

---How it is turned.
---@return any
function _.Rotation() end

---How it is stretched.
---@return call.Vector
function _.Scale() end

---The way it faces.
---@return call.Vector
function _.Forward() end

---Its parent.
---@return call.Object
function _.Parent() end

---Its Child of that name, or its first child of that script.
---@param child string
---@return call.Object
function _.Child(child) end

---What it stood on after its last Slide.
---@return call.Object
function _.Ground() end

---How fast the ground carried it in its last Slide.
---@return call.Vector
function _.GroundVelocity() end

---How fast its body moves.
---@return call.Vector
function _.Velocity() end
end

do
---@class block.Prefab.Instantiate: block.Statement, block.Object
local _ = {}

---Where it starts; with ChildOf, within its parent.
---@param position block.Vector|call.Vector
---@return block.Prefab.Instantiate
---@nodiscard
function _.At(position) end

---The way that it faces.
---@param direction block.Vector|call.Vector
---@return block.Prefab.Instantiate
---@nodiscard
function _.Facing(direction) end

---Its variables, in place of their defaults, as in { hp = 5 }.
---@param variables table
---@return block.Prefab.Instantiate
---@nodiscard
function _.With(variables) end

---The player that it belongs to.
---@param player number|block.Number
---@return block.Prefab.Instantiate
---@nodiscard
function _.ForPlayer(player) end

---Makes it a child of that object.
---@param parent block.Object|call.Object
---@return block.Prefab.Instantiate
---@nodiscard
function _.ChildOf(parent) end

---Puts the new object into the variable, at once.
---@param reference block.Variable
---@return block.Prefab.Instantiate
---@nodiscard
function _.Into(reference) end
end

---@class blocks.Prefab
Prefab = {}

---Requests a new object: by default at the origin, facing forward, for this object's player.
---@param script string|block.Text
---@return block.Prefab.Instantiate
---@nodiscard
function Prefab.Instantiate(script) end

---@class blocks.Scene
Scene = {}

---At the end of the tick, destroys all but Main, resets time and input modes, and spawns this script.
---@param script string
---@return block.Statement
---@nodiscard
function Scene.Load(script) end

---@class blocks.Transform
Transform = {}

---Where this object is.
---@return block.Vector
---@nodiscard
function Transform.Position() end

---How this object is turned.
---@return block.Rotation
---@nodiscard
function Transform.Rotation() end

---How this object is stretched, along each axis.
---@return block.Vector
---@nodiscard
function Transform.Scale() end

---The way this object faces.
---@return block.Vector
---@nodiscard
function Transform.Forward() end

---The way to a point, an object or a kind's nearest; zero if there is none.
---@param target block.Vector|call.Vector
---@return block.Vector
---@overload fun(target: block.Object|call.Object): block.Vector
---@overload fun(target: string): block.Vector
---@nodiscard
function Transform.DirectionTo(target) end

---How far it is to a point, an object or a kind's nearest; infinite if there is none.
---@param target block.Vector|call.Vector
---@return block.Number
---@overload fun(target: block.Object|call.Object): block.Number
---@overload fun(target: string): block.Number
---@nodiscard
function Transform.DistanceTo(target) end

---Moves by direction * speed each second.
---@param direction block.Vector|call.Vector
---@param speed? number|block.Number 1 by default
---@return block.Statement
---@nodiscard
function Transform.Move(direction, speed) end

---Moves towards the target at this speed, never past it.
---@param target block.Vector|call.Vector
---@param speed? number|block.Number 1 by default
---@return block.Statement
---@overload fun(target: block.Object|call.Object, speed?: number|block.Number): block.Statement
---@overload fun(target: string, speed?: number|block.Number): block.Statement
---@nodiscard
function Transform.MoveTowards(target, speed) end

---Turns by this much each second.
---@param degrees number|block.Number
---@return block.Statement
---@overload fun(turn: number|block.Number): block.Statement
---@nodiscard
function Transform.Rotate(degrees) end

---Moves at once.
---@param offset block.Vector|call.Vector
---@return block.Statement
---@nodiscard
function Transform.MoveBy(offset) end

---Turns at once, about the world's axes.
---@param turn number|block.Number
---@return block.Statement
---@nodiscard
function Transform.RotateBy(turn) end

---Puts this object there.
---@param position block.Vector|call.Vector
---@return block.Statement
---@nodiscard
function Transform.SetPosition(position) end

---Turns this object to that rotation.
---@param rotation number|block.Number
---@return block.Statement
---@nodiscard
function Transform.SetRotation(rotation) end

---Stretches this object, evenly or along each axis.
---@param scale number|block.Number
---@return block.Statement
---@overload fun(scale: block.Vector|call.Vector): block.Statement
---@nodiscard
function Transform.SetScale(scale) end

---Turns to face that way; zero changes nothing.
---@param direction block.Vector|call.Vector
---@return block.Statement
---@nodiscard
function Transform.Face(direction) end

---Turns to face a point, an object or a kind's nearest.
---@param target block.Vector|call.Vector
---@return block.Statement
---@overload fun(target: block.Object|call.Object): block.Statement
---@overload fun(target: string): block.Statement
---@nodiscard
function Transform.LookAt(target) end

---Makes this object a child, or with None lets it go. It stays where it is.
---@param parent block.Object|call.Object
---@return block.Statement
---@nodiscard
function Transform.SetParent(parent) end

---Moves at the velocity, stops at the kind's hitboxes, and zeroes the blocked part of the variable.
---@param velocity block.Variable
---@param obstacles string
---@return block.Statement
---@nodiscard
function Transform.Slide(velocity, obstacles) end

---What this object stood on after its last Slide, and is carried by.
---@return block.Object
---@nodiscard
function Transform.Ground() end

---How fast the ground carried this object in its last Slide.
---@return block.Vector
---@nodiscard
function Transform.GroundVelocity() end

do
---@class block.Child: block.Declaration
local _ = {}

---Where it is, within its parent.
---@param position block.Vector|call.Vector
---@return block.Child
function _.At(position) end

---The way that it faces, within its parent.
---@param direction block.Vector|call.Vector
---@return block.Child
function _.Facing(direction) end

---Its variables, in place of their defaults.
---@param variables table
---@return block.Child
function _.With(variables) end
end

do
---@class block.Object.Within: block.List
local _ = {}

---Searches around this point, in place of this object.
---@param centre block.Vector|call.Vector
---@return block.Object.Within
---@nodiscard
function _.At(centre) end

---Keeps only those for which this holds; it reads Loop.Item().
---@param condition block.Bool
---@return block.Object.Within
---@nodiscard
function _.Where(condition) end

---The nearest of them.
---@return block.Object
---@nodiscard
function _.First() end

---Whether there is one.
---@return block.Bool
---@nodiscard
function _.Any() end

---How many there are.
---@return block.Number
---@nodiscard
function _.Count() end
end

do
---@class block.Hitbox.Circle: block.Declaration
local _ = {}

---Where its centre is, within the object.
---@param offset block.Vector|call.Vector
---@return block.Hitbox.Circle
function _.At(offset) end

---Stops only what comes down onto it.
---@return block.Hitbox.Circle
function _.OneWay() end
end

---@class blocks.Hitbox
Hitbox = {}

---Gives the script's objects a round hitbox: a sphere in 3D.
---@param radius number|block.Number
---@return block.Hitbox.Circle
function Hitbox.Circle(radius) end

---Gives the script's objects a box as a hitbox. In 3D its depth is its width, unless given.
---@param width number|block.Number
---@param height number|block.Number
---@param depth? number|block.Number
---@return block.Hitbox.Box
function Hitbox.Box(width, height, depth) end

---The oldest other object whose hitboxes overlap this one's now, or None.
---@param kind? string
---@return block.Object
---@nodiscard
function Hitbox.Overlapping(kind) end

---Whether all of this object's hitboxes lie within the box that has these corners.
---@param corner block.Vector|call.Vector
---@param opposite block.Vector|call.Vector
---@return block.Bool
---@nodiscard
function Hitbox.IsInside(corner, opposite) end

do
---@class block.Hitbox.Box: block.Declaration
local _ = {}

---Where its centre is, within the object.
---@param offset block.Vector|call.Vector
---@return block.Hitbox.Box
function _.At(offset) end

---Stops only what comes down onto it.
---@return block.Hitbox.Box
function _.OneWay() end
end

do
---@class block.On.TriggerEnter: block.Event
local _ = {}

---Hears only of objects of this kind.
---@param kind string
---@return block.On.TriggerEnter
---@nodiscard
function _.With(kind) end

---A new event drops a run that is waiting, and starts again.
---@return block.On.TriggerEnter
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.TriggerEnter
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.On.TriggerStay: block.Event
local _ = {}

---Hears only of objects of this kind.
---@param kind string
---@return block.On.TriggerStay
---@nodiscard
function _.With(kind) end

---A new event drops a run that is waiting, and starts again.
---@return block.On.TriggerStay
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.TriggerStay
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.On.TriggerExit: block.Event
local _ = {}

---Hears only of objects of this kind.
---@param kind string
---@return block.On.TriggerExit
---@nodiscard
function _.With(kind) end

---A new event drops a run that is waiting, and starts again.
---@return block.On.TriggerExit
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.TriggerExit
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

---@class blocks.Trigger
Trigger = {}

---The object whose hitbox overlaps this one's, or did. It belongs in On.TriggerEnter, On.TriggerStay or On.TriggerExit.
---@return block.Object
---@nodiscard
function Trigger.Other() end

---A point where the two overlap, or last did. It belongs in On.TriggerEnter, On.TriggerStay or On.TriggerExit.
---@return block.Vector
---@nodiscard
function Trigger.Point() end

do
---@class block.Physics.Raycast: block.Object
local _ = {}

---What it hit, or None.
---@return block.Object
---@nodiscard
function _.Object() end

---How far it got; infinite if it hit nothing.
---@return block.Number
---@nodiscard
function _.Distance() end

---Where it hit, or else its end.
---@return block.Vector
---@nodiscard
function _.Point() end

---The way that the surface faces there, or zero.
---@return block.Vector
---@nodiscard
function _.Normal() end
end

---@class blocks.Physics
Physics = {}

---The first hitbox along a ray, other than this object's.
---@param from block.Vector|call.Vector
---@param direction block.Vector|call.Vector
---@param length number|block.Number
---@param kind? string
---@return block.Physics.Raycast
---@nodiscard
function Physics.Raycast(from, direction, length, kind) end

---How fast this body moves, in units a second.
---@return block.Vector
---@nodiscard
function Physics.Velocity() end

---Gives this body that velocity, at once.
---@param velocity block.Vector|call.Vector
---@return block.Statement
---@overload fun(x: number|block.Number, y: number|block.Number, z?: number|block.Number): block.Statement
---@nodiscard
function Physics.SetVelocity(velocity) end

---Changes this body's velocity by impulse / mass, at once.
---@param impulse block.Vector|call.Vector
---@return block.Statement
---@overload fun(x: number|block.Number, y: number|block.Number, z?: number|block.Number): block.Statement
---@nodiscard
function Physics.AddImpulse(impulse) end

---Pushes this body throughout the next physics step.
---@param force block.Vector|call.Vector
---@return block.Statement
---@overload fun(x: number|block.Number, y: number|block.Number, z?: number|block.Number): block.Statement
---@nodiscard
function Physics.AddForce(force) end

---How fast this body turns, in degrees a second: a number in 2D, and a Vector3 along the axis in 3D.
---@return block.Any
---@nodiscard
function Physics.Spin() end

---Has this body turn by this much each second. In 3D a number is about the y axis.
---@param degrees number|block.Number
---@return block.Statement
---@overload fun(degrees: block.Vector|call.Vector): block.Statement
---@nodiscard
function Physics.SetSpin(degrees) end

---Twists this body throughout the next physics step. In 3D a number is about the y axis.
---@param torque number|block.Number
---@return block.Statement
---@overload fun(torque: block.Vector|call.Vector): block.Statement
---@nodiscard
function Physics.AddTorque(torque) end

do
---@class block.Tween: block.Statement
local _ = {}

---The curve that it follows, in place of "linear".
---@param easing block.Easing
---@return block.Tween
---@nodiscard
function _.Ease(easing) end

---Counts real time, and goes on even during a pause.
---@return block.Tween
---@nodiscard
function _.Unscaled() end
end

---@class blocks.Message
Message = {}

---Sends a message, which arrives when the world settles.
---@param receiver block.Object|call.Object
---@param message string
---@param fields? table
---@return block.Statement
---@nodiscard
function Message.Send(receiver, message, fields) end

---Sends a message to every object that listens, this one too.
---@param message string
---@param fields? table
---@return block.Statement
---@nodiscard
function Message.Broadcast(message, fields) end

---Gives a message's fields and their defaults. One that only Call sends needs this.
---@param message string
---@param defaults? table
---@return block.Declaration
function Message.Declare(message, defaults) end

---Who sent the message, or did the damage. It belongs in On.Message or On.DamageTaken.
---@return block.Object
---@nodiscard
function Message.Sender() end

do
---@class block.On.Message: block.Event
local _ = {}

---Hears only what that object sent.
---@param sender block.Object|call.Object
---@return block.On.Message
---@nodiscard
function _.From(sender) end

---A new event drops a run that is waiting, and starts again.
---@return block.On.Message
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.Message
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

---A field of the message. It belongs in On.Message.
---@type { [string]: block.Variable, [block.Name]: any }
Message.Arg = {}

do
---@class block.Object.Damage: block.Statement
local _ = {}

---Where the damage was done, for Event.HitPoint().
---@param point block.Vector|call.Vector
---@return block.Object.Damage
---@nodiscard
function _.At(point) end
end

do
---@class block.On.DamageTaken: block.Event
local _ = {}

---Hears only the damage that that object did.
---@param sender block.Object|call.Object
---@return block.On.DamageTaken
---@nodiscard
function _.From(sender) end

---A new event drops a run that is waiting, and starts again.
---@return block.On.DamageTaken
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.DamageTaken
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.History.Record: block.Statement
local _ = {}

---The blocks of the step. They cannot wait or send messages.
---@param ... block.Statement
---@return block.History.Record
---@nodiscard
function _.Do(...) end
end

---@class blocks.History
History = {}

---Makes what the blocks change, spawn and destroy one step of the undo history.
---@param label string|block.Text
---@return block.History.Record
---@nodiscard
function History.Record(label) end

---Takes the last step back, as the world settles.
---@return block.Statement
---@nodiscard
function History.Undo() end

---Makes the last step that was undone again, as the world settles.
---@return block.Statement
---@nodiscard
function History.Redo() end

---Whether there is a step to undo.
---@return block.Bool
---@nodiscard
function History.CanUndo() end

---Whether there is a step to redo.
---@return block.Bool
---@nodiscard
function History.CanRedo() end

---How many steps can be undone.
---@return block.Number
---@nodiscard
function History.UndoCount() end

---How many steps can be redone.
---@return block.Number
---@nodiscard
function History.RedoCount() end

---The label of the step to undo, or empty text.
---@return block.Text
---@nodiscard
function History.UndoLabel() end

---The label of the step to redo, or empty text.
---@return block.Text
---@nodiscard
function History.RedoLabel() end

---Forgets every step.
---@return block.Statement
---@nodiscard
function History.Clear() end

---Has all Records make one step until the group ends, as for a drag.
---@param label string|block.Text
---@return block.Statement
---@nodiscard
function History.BeginGroup(label) end

---Ends the group that History.BeginGroup began, and keeps its step.
---@return block.Statement
---@nodiscard
function History.EndGroup() end

---Ends the group, takes its step back and forgets it.
---@return block.Statement
---@nodiscard
function History.CancelGroup() end

---Whether the change was a redo. It belongs in When.HistoryChanged.
---@return block.Bool
---@nodiscard
function History.WasRedo() end

do
---@class block.When.HistoryChanged: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.When.HistoryChanged
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.When.HistoryChanged
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.When.HistoryRecorded: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.When.HistoryRecorded
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.When.HistoryRecorded
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

---@class blocks.Save
Save = {}

---Saves the whole world in a slot, at the end of the tick.
---@param slot string|block.Text
---@return block.Statement
---@overload fun(slot: number|block.Number): block.Statement
---@nodiscard
function Save.Write(slot) end

---Replaces the whole world with a slot's, at the end of the tick.
---@param slot string|block.Text
---@return block.Statement
---@overload fun(slot: number|block.Number): block.Statement
---@nodiscard
function Save.Load(slot) end

---Whether the slot holds a save.
---@param slot string|block.Text
---@return block.Bool
---@overload fun(slot: number|block.Number): block.Bool
---@nodiscard
function Save.Exists(slot) end

---Writes the slot every so many real seconds and as the run ends, if the condition then holds.
---@param slot string|block.Text
---@param seconds? number|block.Number 60 by default
---@return block.Save.Auto
function Save.Auto(slot, seconds) end

do
---@class block.Save.Auto: block.Declaration
local _ = {}

---Saves only if this holds.
---@param condition block.Bool
---@return block.Save.Auto
function _.When(condition) end
end

do
---@class block.Input.Button: block.Text
local _ = {}

---Bindings for that player, who may so share the keyboard.
---@param player number|block.Number
---@param ... string|table
---@return block.Input.Button
function _.Player(player, ...) end
end

---@class blocks.Input
Input = {}

---Declares an action that is up or down, with bindings such as "key:Ctrl+S".
---@param action string
---@param ... string|table
---@return block.Input.Button
function Input.Button(action, ...) end

---Declares an action from -1 to 1, with bindings such as "pad:leftx".
---@param action string
---@param ... string|table
---@return block.Input.Axis
function Input.Axis(action, ...) end

---Declares an action that is a Vector2, with bindings such as "keys:wasd".
---@param action string
---@param ... string|table
---@return block.Input.Vector
function Input.Vector(action, ...) end

---Declares a button that is pressed by steps such as "Move.down" and "Fire", each soon after the last.
---@param action string
---@param ... any
---@return block.Input.Sequence
function Input.Sequence(action, ...) end

---Declares the actions that are live while this mode is on top.
---@param mode string
---@param ... any
---@return block.Declaration
function Input.Mode(mode, ...) end

---The value of the event, or of that action: a number, or a Vector2 for a vector. It belongs in On.Input or When.Input, or must name an action.
---@param action? string|block.Text
---@return block.Input.Value
---@nodiscard
function Input.Value(action) end

---The action's value, normalised. An axis lies along x; a button gives zero. It belongs in On.Input or When.Input, or must name an action.
---@param action? string|block.Text
---@return block.Input.Direction
---@nodiscard
function Input.Direction(action) end

---The length of the action's value. It belongs in On.Input or When.Input, or must name an action.
---@param action? string|block.Text
---@return block.Input.Magnitude
---@nodiscard
function Input.Magnitude(action) end

---Whether the action went down in this tick. It belongs in On.Input or When.Input, or must name an action.
---@param action? string|block.Text
---@return block.Input.IsPressed
---@nodiscard
function Input.IsPressed(action) end

---Whether the action is down, or was tapped in this tick. It belongs in On.Input or When.Input, or must name an action.
---@param action? string|block.Text
---@return block.Input.IsHeld
---@nodiscard
function Input.IsHeld(action) end

---Whether the action went up in this tick. It belongs in On.Input or When.Input, or must name an action.
---@param action? string|block.Text
---@return block.Input.IsReleased
---@nodiscard
function Input.IsReleased(action) end

---Whether the player's mode lets the action be heard in this tick.
---@param action string|block.Text
---@return block.Input.IsLive
---@nodiscard
function Input.IsLive(action) end

---The player whose event this is. It belongs in On.Input, When.Input, When.PlayerJoined or When.PlayerLeft.
---@return block.Number
---@nodiscard
function Input.Player() end

---Whether that player, or the object's, has a pad.
---@param player? number|block.Number
---@return block.Bool
---@nodiscard
function Input.HasPad(player) end

---From the next tick only this mode's actions are live, for all players.
---@param mode string
---@return block.Input.PushMode
---@nodiscard
function Input.PushMode(mode) end

---Puts this mode in place of the top one.
---@param mode string
---@return block.Input.SetMode
---@nodiscard
function Input.SetMode(mode) end

---Goes back to the mode before. With none left, every action is live.
---@return block.Input.PopMode
---@nodiscard
function Input.PopMode() end

---Waits for the player's next control, swallows that press, and binds it. The profile keeps the change.
---@param action string|block.Text
---@param part? string|block.Text
---@return block.Input.Rebind
---@nodiscard
function Input.Rebind(action, part) end

---Forgets the rebindings of all players.
---@return block.Input.ResetBindings
---@nodiscard
function Input.ResetBindings() end

---What to tell the player to press, on the device that they used last.
---@param action string|block.Text
---@param part? string|block.Text
---@return block.Input.Label
---@nodiscard
function Input.Label(action, part) end

---Waits while the keyboard edits the variable, until Return, or Escape, which takes the changes back.
---@param text block.Variable
---@param most number|block.Number
---@return block.Statement
---@nodiscard
function Input.ReadText(text, most) end

---Gives one player's pad to another. If that player has one too, they swap.
---@param fromPlayer number|block.Number
---@param toPlayer number|block.Number
---@return block.Statement
---@nodiscard
function Input.MovePad(fromPlayer, toPlayer) end

---Shakes the player's pad. Strengths go from 0 to 1.
---@param strength number|block.Number
---@param seconds number|block.Number
---@return block.Input.Rumble
---@overload fun(low: number|block.Number, high: number|block.Number, seconds: number|block.Number): block.Input.Rumble
---@nodiscard
function Input.Rumble(strength, seconds) end

do
---@class block.Input.Axis: block.Text
local _ = {}

---Bindings for that player, who may so share the keyboard.
---@param player number|block.Number
---@param ... string|table
---@return block.Input.Axis
function _.Player(player, ...) end
end

do
---@class block.Input.Vector: block.Text
local _ = {}

---Bindings for that player, who may so share the keyboard.
---@param player number|block.Number
---@param ... string|table
---@return block.Input.Vector
function _.Player(player, ...) end
end

do
---@class block.Input.Sequence: block.Text
local _ = {}

---The most time from one step to the next.
---@param seconds number|block.Number
---@return block.Input.Sequence
function _.Within(seconds) end
end

do
---@class block.On.Input: block.Event
local _ = {}

---Once, as it goes down.
---@return block.On.Input
---@nodiscard
function _.IsPressed() end

---Once, as it goes up.
---@return block.On.Input
---@nodiscard
function _.IsReleased() end

---After IsPressed: again and again while it is held, as a keyboard does.
---@param delay number|block.Number
---@param every number|block.Number
---@return block.On.Input
---@nodiscard
function _.Repeat(delay, every) end

---Once, when it has been held for this long.
---@param seconds number|block.Number
---@return block.On.Input
---@nodiscard
function _.HeldFor(seconds) end

---A new event drops a run that is waiting, and starts again.
---@return block.On.Input
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.Input
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.When.Input: block.Event
local _ = {}

---Once, as it goes down.
---@return block.When.Input
---@nodiscard
function _.IsPressed() end

---Once, as it goes up.
---@return block.When.Input
---@nodiscard
function _.IsReleased() end

---After IsPressed: again and again while it is held, as a keyboard does.
---@param delay number|block.Number
---@param every number|block.Number
---@return block.When.Input
---@nodiscard
function _.Repeat(delay, every) end

---Once, when it has been held for this long.
---@param seconds number|block.Number
---@return block.When.Input
---@nodiscard
function _.HeldFor(seconds) end

---A new event drops a run that is waiting, and starts again.
---@return block.When.Input
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.When.Input
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.When.PlayerJoined: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.When.PlayerJoined
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.When.PlayerJoined
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.When.PlayerLeft: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.When.PlayerLeft
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.When.PlayerLeft
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.Input.Value: block.Any
---@operator add: block.Any
---@operator unm: block.Any
---@operator sub: block.Any
---@operator mul: block.Any
---@operator div: block.Any
---@operator mod: block.Any
---@operator idiv: block.Any
---@operator pow: block.Any
local _ = {}

---Reads that player's action, in place of the object's player's.
---@param player number|block.Number
---@return block.Input.Value
---@nodiscard
function _.ForPlayer(player) end
end

do
---@class block.Input.Direction: block.Vector
---@operator add: block.Vector
---@operator unm: block.Vector
---@operator sub: block.Vector
---@operator mul: block.Vector
---@operator div: block.Vector
---@operator mod: block.Vector
---@operator idiv: block.Vector
local _ = {}

---Reads that player's action, in place of the object's player's.
---@param player number|block.Number
---@return block.Input.Direction
---@nodiscard
function _.ForPlayer(player) end
end

do
---@class block.Input.Magnitude: block.Number
---@operator add: block.Number
---@operator unm: block.Number
---@operator sub: block.Number
---@operator mul(block.Any): block.Any
---@operator mul(number|block.Number): block.Number
---@operator mul(block.Vector|call.Vector): block.Vector
---@operator mul(string|block.Color|block.Text): block.Color
---@operator div: block.Number
---@operator mod: block.Number
---@operator idiv: block.Number
---@operator pow: block.Number
local _ = {}

---Reads that player's action, in place of the object's player's.
---@param player number|block.Number
---@return block.Input.Magnitude
---@nodiscard
function _.ForPlayer(player) end
end

do
---@class block.Input.IsPressed: block.Bool
local _ = {}

---Reads that player's action, in place of the object's player's.
---@param player number|block.Number
---@return block.Input.IsPressed
---@nodiscard
function _.ForPlayer(player) end
end

do
---@class block.Input.IsHeld: block.Bool
local _ = {}

---Reads that player's action, in place of the object's player's.
---@param player number|block.Number
---@return block.Input.IsHeld
---@nodiscard
function _.ForPlayer(player) end
end

do
---@class block.Input.IsReleased: block.Bool
local _ = {}

---Reads that player's action, in place of the object's player's.
---@param player number|block.Number
---@return block.Input.IsReleased
---@nodiscard
function _.ForPlayer(player) end
end

do
---@class block.Input.IsLive: block.Bool
local _ = {}

---Reads that player's action, in place of the object's player's.
---@param player number|block.Number
---@return block.Input.IsLive
---@nodiscard
function _.ForPlayer(player) end
end

do
---@class block.Input.PushMode: block.Statement
local _ = {}

---For that player alone.
---@param player number|block.Number
---@return block.Input.PushMode
---@nodiscard
function _.ForPlayer(player) end
end

do
---@class block.Input.SetMode: block.Statement
local _ = {}

---For that player alone.
---@param player number|block.Number
---@return block.Input.SetMode
---@nodiscard
function _.ForPlayer(player) end
end

do
---@class block.Input.PopMode: block.Statement
local _ = {}

---For that player alone.
---@param player number|block.Number
---@return block.Input.PopMode
---@nodiscard
function _.ForPlayer(player) end
end

do
---@class block.Input.Rebind: block.Statement
local _ = {}

---For that player, in place of the object's.
---@param player number|block.Number
---@return block.Input.Rebind
---@nodiscard
function _.ForPlayer(player) end
end

do
---@class block.Input.ResetBindings: block.Statement
local _ = {}

---For that player alone.
---@param player number|block.Number
---@return block.Input.ResetBindings
---@nodiscard
function _.ForPlayer(player) end
end

do
---@class block.Input.Label: block.Text
local _ = {}

---For that player, in place of the object's.
---@param player number|block.Number
---@return block.Input.Label
---@nodiscard
function _.ForPlayer(player) end
end

do
---@class block.Input.Rumble: block.Statement
local _ = {}

---For that player, in place of the object's.
---@param player number|block.Number
---@return block.Input.Rumble
---@nodiscard
function _.ForPlayer(player) end
end

do
---@class block.On.Mouse: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.On.Mouse
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.Mouse
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

---@class blocks.Mouse
Mouse = {}

---Where the mouse is, in pixels from the top left of a window of the game's size.
---@return block.Vector
---@nodiscard
function Mouse.Position() end

---The point of the world under the mouse; in 3D, on the ground.
---@return block.Vector
---@nodiscard
function Mouse.WorldPosition() end

---The topmost object with a hitbox under the mouse.
---@param kind? string
---@return block.Object
---@nodiscard
function Mouse.Pick(kind) end

---Whether a menu is showing, or the mouse is over a widget other than a label.
---@return block.Bool
---@nodiscard
function Mouse.IsOverUI() end

---How far the mouse moved in this tick, in pixels.
---@return block.Vector
---@nodiscard
function Mouse.Delta() end

---How many notches the wheel turned in this tick, positive away from the user.
---@return block.Number
---@nodiscard
function Mouse.Wheel() end

---Names some blocks, as in "Heal(object target, number amount = 1) -> number", and gives their callback.
---@class blocks.Routine
---@overload fun(signature: string, ...: block.Statement): block.Callback
Routine = {}

---An argument of the routine.
---@type { [string]: block.Variable, [block.Name]: any }
Routine.Arg = {}

do
---@class block.Callback
local _ = {}

---The callback with some arguments given in advance: by type, or in a last table by name.
---@param ... any
---@return block.Callback
---@nodiscard
function _.Bind(...) end

---Runs the callback with the rest of its arguments: by type, or in a last table by name.
---@param ... any
---@return block.Run
---@nodiscard
function _.Run(...) end
end

do
---@class block.Run: block.Statement, block.Any
---@operator add: block.Any
---@operator unm: block.Any
---@operator sub: block.Any
---@operator mul: block.Any
---@operator div: block.Any
---@operator mod: block.Any
---@operator idiv: block.Any
---@operator pow: block.Any
local _ = {}

---Puts its result into the variable.
---@param target block.Variable
---@return block.Run
---@nodiscard
function _.Into(target) end
end

---@class options.Data.Type
---@field implements? string|string[]
---@field fields? table
---@field blocks? function
---@field doc? string

---@class blocks.Data
Data = {}

---Declares a type that data files can pick: its interfaces, its fields and the blocks that it stands for.
---@param name string
---@param options? options.Data.Type
---@return block.Declaration
function Data.Type(name, options) end

---Reads a JSON file of the game's, checks it against the type, and gives its contents at once.
---@param file string
---@param type string|table
---@return any
function Data.Load(file, type) end

do
---@class block.StateMachine: block.Declaration
local _ = {}

---The state to start in, in place of the first declared.
---@param state string
---@return block.StateMachine
function _.Initial(state) end

---Declares a state, with its blocks and the transitions out of it.
---@param name string
---@return block.StateMachine.State
function _.State(name) end

---Transitions out of every state. They are tried first, and never lead into an active state.
---@return block.StateMachine.Any
function _.Any() end

---Leaves the present state and enters this one.
---@param state string
---@param arguments? table
---@return block.Statement
---@nodiscard
function _.Switch(state, arguments) end

---Whether the machine is in this state, or in one nested in it.
---@param state string
---@return block.Bool
---@nodiscard
function _.Is(state) end

---The name of the innermost state; empty if there is none.
---@return block.Text
---@nodiscard
function _.Current() end
end

do
---@class block.StateMachine.State: block.Declaration
local _ = {}

---Runs on entry, and may wait.
---@param ... block.Statement
---@return block.StateMachine.State
function _.Enter(...) end

---Runs on each tick in the state.
---@param ... block.Statement
---@return block.StateMachine.State
function _.Update(...) end

---The same, just before the physics step.
---@param ... block.Statement
---@return block.StateMachine.State
function _.PhysicsUpdate(...) end

---Runs on leaving, and cannot wait.
---@param ... block.Statement
---@return block.StateMachine.State
function _.Exit(...) end

---Its arguments and their defaults, which State.Arg reads.
---@param defaults table
---@return block.StateMachine.State
function _.Args(defaults) end

---Plays this clip from entry to exit.
---@param clip string
---@return block.StateMachine.State
function _.Animation(clip) end

---Nests it in that state.
---@param parent string
---@return block.StateMachine.State
function _.In(parent) end

---Begins a transition to that state.
---@param state string
---@param arguments? table
---@return block.StateMachine.State
function _.To(state, arguments) end

---The transition needs this to hold.
---@param condition block.Bool
---@return block.StateMachine.State
function _.When(condition) end

---The transition needs this long in the state.
---@param seconds number|block.Number
---@return block.StateMachine.State
function _.After(seconds) end
end

do
---@class block.StateMachine.Any: block.Declaration
local _ = {}

---Begins a transition to that state.
---@param state string
---@param arguments? table
---@return block.StateMachine.Any
function _.To(state, arguments) end

---The transition needs this to hold.
---@param condition block.Bool
---@return block.StateMachine.Any
function _.When(condition) end

---The transition needs this long in the state.
---@param seconds number|block.Number
---@return block.StateMachine.Any
function _.After(seconds) end
end

do
---@class block.PriorityMachine: block.Declaration
local _ = {}

---Declares a state and its priority.
---@param name string
---@param priority number|block.Number
---@return block.PriorityMachine.State
function _.State(name, priority) end

---Holds the state in place of any other of its priority, and enters it unless a higher one is held.
---@param state string
---@param arguments? table
---@return block.Statement
---@nodiscard
function _.Push(state, arguments) end

---Lets go of the state; if it was current, the highest left is entered.
---@param state string
---@return block.Statement
---@nodiscard
function _.Pop(state) end

---Whether the machine is in this state, or in one nested in it.
---@param state string
---@return block.Bool
---@nodiscard
function _.Is(state) end

---The name of the innermost state; empty if there is none.
---@return block.Text
---@nodiscard
function _.Current() end
end

do
---@class block.PriorityMachine.State: block.Declaration
local _ = {}

---Runs on entry, and may wait.
---@param ... block.Statement
---@return block.PriorityMachine.State
function _.Enter(...) end

---Runs on each tick in the state.
---@param ... block.Statement
---@return block.PriorityMachine.State
function _.Update(...) end

---The same, just before the physics step.
---@param ... block.Statement
---@return block.PriorityMachine.State
function _.PhysicsUpdate(...) end

---Runs on leaving, and cannot wait.
---@param ... block.Statement
---@return block.PriorityMachine.State
function _.Exit(...) end

---Its arguments and their defaults, which State.Arg reads.
---@param defaults table
---@return block.PriorityMachine.State
function _.Args(defaults) end

---Plays this clip from entry to exit.
---@param clip string
---@return block.PriorityMachine.State
function _.Animation(clip) end
end

do
---@class block.On.StateChanged: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.On.StateChanged
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.StateChanged
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

---@class blocks.State
State = {}

---Seconds since this state was entered.
---@return block.Number
---@nodiscard
function State.Time() end

---What this entry of the state was given, or the default.
---@type { [string]: block.Variable, [block.Name]: any }
State.Arg = {}

do
---@class block.Action: block.Declaration
local _ = {}

---Ends it this long after it starts.
---@param seconds number|block.Number
---@return block.Action
function _.Duration(seconds) end

---Refuses it for this long after it starts.
---@param seconds number|block.Number
---@return block.Action
function _.Cooldown(seconds) end

---Refuses it unless this holds.
---@param condition block.Bool
---@return block.Action
function _.Requires(condition) end

---As a step of a combo: how long after its start the next step may follow.
---@param from number|block.Number
---@param to number|block.Number
---@return block.Action
function _.Window(from, to) end

---Runs as it starts.
---@param ... block.Statement
---@return block.Action
function _.Start(...) end

---Runs on each tick while it is active.
---@param ... block.Statement
---@return block.Action
function _.Update(...) end

---Runs when it is deactivated, or its duration is over.
---@param ... block.Statement
---@return block.Action
function _.End(...) end

---Runs when it is cancelled.
---@param ... block.Statement
---@return block.Action
function _.Canceled(...) end

---Runs after End or Canceled.
---@param ... block.Statement
---@return block.Action
function _.Finally(...) end
end

---Declares something that an object can be doing, beside other things.
---@class blocks.Action
---@overload fun(name: string): block.Action
Action = {}

---One name for several actions or groups.
---@param name string
---@param members table
---@return block.Declaration
function Action.Group(name, members) end

---Actions in a row: within the window after one step started, activating the combo starts the next.
---@param name string
---@param steps table
---@return block.Action.Combo
function Action.Combo(name, steps) end

---What these actions refuse while they are active, and what they cancel as they start. The last rule wins.
---@param actions string|string[]
---@return block.Action.Rule
function Action.Rule(actions) end

---Starts an action or a combo's next step, unless it is refused.
---@param action string
---@return block.Action.Activate
---@nodiscard
function Action.Activate(action) end

---Ends the action, or all of a group, if it is active; .End runs.
---@param action string
---@return block.Statement
---@nodiscard
function Action.Deactivate(action) end

---Cancels the action, or all of a group, if it is active; .Canceled runs.
---@param action string
---@return block.Statement
---@nodiscard
function Action.Cancel(action) end

---Whether the action, or any of a group or a combo, is active.
---@param action string
---@return block.Bool
---@nodiscard
function Action.IsActive(action) end

---Whether the action would start now.
---@param action string
---@return block.Bool
---@nodiscard
function Action.CanActivate(action) end

---The action that was in the way: the refused one itself, for a requirement or a cooldown. It belongs in On.ActionRefused.
---@return block.Text
---@nodiscard
function Action.Blocker() end

do
---@class block.Action.Combo: block.Declaration
local _ = {}

---How long after a step's start the next may follow, both ends included.
---@param from number|block.Number
---@param to number|block.Number
---@return block.Action.Combo
function _.Window(from, to) end
end

do
---@class block.Action.Rule: block.Declaration
local _ = {}

---Refuses those while these are active.
---@param other string|string[]
---@param ... string|string[]
---@return block.Action.Rule
function _.Blocks(other, ...) end

---Cancels those as these start.
---@param other string|string[]
---@param ... string|string[]
---@return block.Action.Rule
function _.Cancels(other, ...) end
end

do
---@class block.Action.Activate: block.Statement
local _ = {}

---If it is refused, tries again on each tick for this long.
---@param seconds number|block.Number
---@return block.Action.Activate
---@nodiscard
function _.Buffer(seconds) end
end

do
---@class block.On.ActionRefused: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.On.ActionRefused
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.ActionRefused
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.BehaviorTree: block.Declaration
local _ = {}

---Its topmost node.
---@param node block.Node
---@return block.BehaviorTree
function _.Root(node) end

---Runs it only so often.
---@param seconds number|block.Number
---@return block.BehaviorTree
function _.Every(seconds) end
end

do
---@class block.Tree.Task: block.Node
local _ = {}

---Runs if the task is stopped before its end.
---@param ... block.Statement
---@return block.Tree.Task
---@nodiscard
function _.Aborted(...) end
end

---@class blocks.Tree
Tree = {}

---Runs blocks: running while they wait, a success at their end.
---@param ... block.Statement
---@return block.Tree.Task
---@nodiscard
function Tree.Task(...) end

---Ends the task as a failure.
---@return block.Statement
---@nodiscard
function Tree.Fail() end

---Succeeds at once if the condition holds, and otherwise fails.
---@param condition block.Bool
---@return block.Node
---@nodiscard
function Tree.Check(condition) end

---Runs the nodes in turn until one fails.
---@param ... block.Node
---@return block.Node
---@nodiscard
function Tree.Sequence(...) end

---Runs the nodes in turn until one succeeds, going back to a guard that has come true.
---@param ... block.Node
---@return block.Node
---@nodiscard
function Tree.Selector(...) end

---Fails, aborting the node, whenever the condition is false.
---@param condition block.Bool
---@param node block.Node
---@return block.Node
---@nodiscard
function Tree.Guard(condition, node) end

---Follows the matching case, and aborts it when the value changes.
---@param value block.Operand
---@return block.Tree.Branch
---@nodiscard
function Tree.Branch(value) end

---Runs all the nodes until all have succeeded; the first failure aborts the rest.
---@param ... block.Node
---@return block.Node
---@nodiscard
function Tree.Parallel(...) end

---Runs the node, and swaps its success and failure.
---@param node block.Node
---@return block.Node
---@nodiscard
function Tree.Invert(node) end

---Runs the node once a turn until it fails, and then fails.
---@param node block.Node
---@return block.Node
---@nodiscard
function Tree.Repeat(node) end

---Fails for this long after the node has finished.
---@param seconds number|block.Number
---@param node block.Node
---@return block.Node
---@nodiscard
function Tree.Cooldown(seconds, node) end

---Fails, aborting the node, once that has been running for this long.
---@param seconds number|block.Number
---@param node block.Node
---@return block.Node
---@nodiscard
function Tree.Timeout(seconds, node) end

---Switches to the state or pushes it, and runs until it is over.
---@param machine block.StateMachine|block.PriorityMachine
---@param state string
---@param arguments? table
---@return block.Node
---@nodiscard
function Tree.State(machine, state, arguments) end

---Activates the action, and runs until it is over; fails if it is refused.
---@param action string
---@return block.Node
---@nodiscard
function Tree.Action(action) end

do
---@class block.Tree.Branch: block.Node
local _ = {}

---The node to follow while it has this value.
---@param value block.Operand
---@param node block.Node
---@return block.Tree.Branch
---@nodiscard
function _.Case(value, node) end

---The node to follow while no case matches.
---@param node block.Node
---@return block.Tree.Branch
---@nodiscard
function _.Else(node) end
end

---@class options.Body
---@field type? string
---@field mass? number|block.Number
---@field friction? number|block.Number
---@field bounce? number|block.Number
---@field gravityScale? number|block.Number
---@field fixedRotation? boolean|block.Bool
---@field ignores? string|string[]

do
---@class block.On.CollisionEnter: block.Event
local _ = {}

---Hears only of objects of this kind.
---@param kind string
---@return block.On.CollisionEnter
---@nodiscard
function _.With(kind) end

---A new event drops a run that is waiting, and starts again.
---@return block.On.CollisionEnter
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.CollisionEnter
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.On.Collision: block.Event
local _ = {}

---Hears only of objects of this kind.
---@param kind string
---@return block.On.Collision
---@nodiscard
function _.With(kind) end

---A new event drops a run that is waiting, and starts again.
---@return block.On.Collision
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.Collision
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.On.CollisionStay: block.Event
local _ = {}

---Hears only of objects of this kind.
---@param kind string
---@return block.On.CollisionStay
---@nodiscard
function _.With(kind) end

---A new event drops a run that is waiting, and starts again.
---@return block.On.CollisionStay
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.CollisionStay
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.On.CollisionExit: block.Event
local _ = {}

---Hears only of objects of this kind.
---@param kind string
---@return block.On.CollisionExit
---@nodiscard
function _.With(kind) end

---A new event drops a run that is waiting, and starts again.
---@return block.On.CollisionExit
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.CollisionExit
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

---@class blocks.Collision
Collision = {}

---The object whose body touches this one, or did. It belongs in On.CollisionEnter, On.CollisionStay or On.CollisionExit.
---@return block.Object
---@nodiscard
function Collision.Other() end

---Where the two touch, or last did. It belongs in On.CollisionEnter, On.CollisionStay or On.CollisionExit.
---@return block.Vector
---@nodiscard
function Collision.Point() end

---The way that the other pushes this one. It belongs in On.CollisionEnter, On.CollisionStay or On.CollisionExit.
---@return block.Vector
---@nodiscard
function Collision.Normal() end

---The other's Var.damage, or 0 if it has none. It belongs in On.CollisionEnter, On.CollisionStay or On.CollisionExit.
---@return block.Number
---@nodiscard
function Collision.Damage() end

---@class options.Socket
---@field at? block.Vector|call.Vector
---@field rotation? number|block.Number
---@field radius? number|block.Number

---A point of the script's objects that snaps and joins to a socket of a type that fits.
---@class blocks.Socket
---@overload fun(name: string, type: string, options?: options.Socket): block.Declaration
Socket = {}

---Sockets of these two types fit each other, as "pin" and "hole" always do.
---@param type string
---@param otherType string
---@return block.Declaration
function Socket.Fits(type, otherType) end

---How many sockets the part has.
---@return block.Number
---@overload fun(part: block.Object|call.Object): block.Number
---@nodiscard
function Socket.Count() end

---The name of one of the part's sockets, counted from 1 in written order.
---@param index number|block.Number
---@return block.Text
---@overload fun(part: block.Object|call.Object, index: number|block.Number): block.Text
---@nodiscard
function Socket.Name(index) end

---Whether the part has such a socket.
---@param socket string|block.Text
---@return block.Bool
---@overload fun(part: block.Object|call.Object, socket: string|block.Text): block.Bool
---@nodiscard
function Socket.Exists(socket) end

---The type of the part's socket.
---@param socket string|block.Text
---@return block.Text
---@overload fun(part: block.Object|call.Object, socket: string|block.Text): block.Text
---@nodiscard
function Socket.Type(socket) end

---Where the part's socket is in the world.
---@param socket string|block.Text
---@return block.Vector
---@overload fun(part: block.Object|call.Object, socket: string|block.Text): block.Vector
---@nodiscard
function Socket.Position(socket) end

---How the part's socket is turned in the world.
---@param socket string|block.Text
---@return block.Rotation
---@overload fun(part: block.Object|call.Object, socket: string|block.Text): block.Rotation
---@nodiscard
function Socket.Rotation(socket) end

---Whether the part's socket has no joint.
---@param socket string|block.Text
---@return block.Bool
---@overload fun(part: block.Object|call.Object, socket: string|block.Text): block.Bool
---@nodiscard
function Socket.IsFree(socket) end

---The part that is joined at this socket, or None.
---@param socket string|block.Text
---@return block.Object
---@overload fun(part: block.Object|call.Object, socket: string|block.Text): block.Object
---@nodiscard
function Socket.Partner(socket) end

---The name of the other part's socket that is joined at this one.
---@param socket string|block.Text
---@return block.Text
---@overload fun(part: block.Object|call.Object, socket: string|block.Text): block.Text
---@nodiscard
function Socket.PartnerSocket(socket) end

---Whether both sockets are free, fit each other and belong to different parts.
---@param socket string|block.Text
---@param other block.Object|call.Object
---@param otherSocket string|block.Text
---@return block.Bool
---@overload fun(part: block.Object|call.Object, socket: string|block.Text, other: block.Object|call.Object, otherSocket: string|block.Text): block.Bool
---@nodiscard
function Socket.CanJoin(socket, other, otherSocket) end

---The other part of the nearest pair of free sockets that fit and are within snapping radius.
---@return block.Object
---@overload fun(part: block.Object|call.Object): block.Object
---@nodiscard
function Socket.Match() end

---The other part's socket in the pair that Socket.Match finds.
---@return block.Text
---@overload fun(part: block.Object|call.Object): block.Text
---@nodiscard
function Socket.MatchSocket() end

---This part's socket in the pair that Socket.Match finds.
---@return block.Text
---@overload fun(part: block.Object|call.Object): block.Text
---@nodiscard
function Socket.MatchOwnSocket() end

---The other part with the free socket nearest to a point, among those that fit a type if one is given.
---@param point block.Vector|call.Vector
---@param radius? number|block.Number
---@param fits? string|block.Text
---@return block.Object
---@nodiscard
function Socket.Nearest(point, radius, fits) end

---The name of the socket that Socket.Nearest finds.
---@param point block.Vector|call.Vector
---@param radius? number|block.Number
---@param fits? string|block.Text
---@return block.Text
---@nodiscard
function Socket.NearestSocket(point, radius, fits) end

---Moves and turns this part so that its socket lies on the other's, turned about their axis.
---@param socket string|block.Text
---@param other block.Object|call.Object
---@param otherSocket string|block.Text
---@param turn? number|block.Number 0 by default
---@return block.Statement
---@nodiscard
function Socket.Snap(socket, other, otherSocket, turn) end

---@class options.Joint.Fixed
---@field breakForce? number|block.Number
---@field breakTorque? number|block.Number
---@field collide? boolean|block.Bool

---@class blocks.Joint
Joint = {}

---Joins this part's socket rigidly to the other's, at the angle that they have now.
---@param socket string|block.Text
---@param other block.Object|call.Object
---@param otherSocket string|block.Text
---@param options? options.Joint.Fixed
---@return block.Statement
---@nodiscard
function Joint.Fixed(socket, other, otherSocket, options) end

---Joins two sockets so that this part turns about their axis, perhaps within limits or by a motor.
---@param socket string|block.Text
---@param other block.Object|call.Object
---@param otherSocket string|block.Text
---@param options? options.Joint.Hinge
---@return block.Statement
---@nodiscard
function Joint.Hinge(socket, other, otherSocket, options) end

---Joins two sockets so that this part slides along an axis, perhaps within limits or on a spring.
---@param socket string|block.Text
---@param other block.Object|call.Object
---@param otherSocket string|block.Text
---@param options? options.Joint.Configurable
---@return block.Statement
---@nodiscard
function Joint.Configurable(socket, other, otherSocket, options) end

---Drives the hinge there, in degrees a second. A torque of 0 lets it swing freely.
---@param socket string|block.Text
---@param speed number|block.Number
---@param torque? number|block.Number
---@return block.Statement
---@nodiscard
function Joint.SetMotor(socket, speed, torque) end

---Frees this socket and its partner.
---@param socket string|block.Text
---@return block.Statement
---@nodiscard
function Joint.Remove(socket) end

---Removes all of this part's joints.
---@return block.Statement
---@nodiscard
function Joint.RemoveAll() end

---"fixed", "hinge" or "configurable"; empty for a free socket.
---@param socket string|block.Text
---@return block.Text
---@overload fun(part: block.Object|call.Object, socket: string|block.Text): block.Text
---@nodiscard
function Joint.Kind(socket) end

---Whether the joint was made from this end.
---@param socket string|block.Text
---@return block.Bool
---@overload fun(part: block.Object|call.Object, socket: string|block.Text): block.Bool
---@nodiscard
function Joint.IsHolder(socket) end

---One of the joint's options, as a number.
---@param socket string|block.Text
---@param option string
---@return block.Number
---@overload fun(part: block.Object|call.Object, socket: string|block.Text, option: string): block.Number
---@nodiscard
function Joint.Option(socket, option) end

---How far the holder's socket is turned from the other's, from -180 to 180 degrees.
---@param socket string|block.Text
---@return block.Number
---@overload fun(part: block.Object|call.Object, socket: string|block.Text): block.Number
---@nodiscard
function Joint.Angle(socket) end

---How far the holder's socket is from the other's, along the joint's axis.
---@param socket string|block.Text
---@return block.Number
---@overload fun(part: block.Object|call.Object, socket: string|block.Text): block.Number
---@nodiscard
function Joint.Offset(socket) end

---The part that broke away. It belongs in On.JointBroken.
---@return block.Object
---@nodiscard
function Joint.Other() end

---This part's socket of the broken joint. It belongs in On.JointBroken.
---@return block.Text
---@nodiscard
function Joint.Socket() end

---The other part's socket of the broken joint. It belongs in On.JointBroken.
---@return block.Text
---@nodiscard
function Joint.OtherSocket() end

---@class options.Joint.Hinge
---@field breakForce? number|block.Number
---@field breakTorque? number|block.Number
---@field collide? boolean|block.Bool
---@field min? number|block.Number
---@field max? number|block.Number
---@field speed? number|block.Number
---@field torque? number|block.Number

---@class options.Joint.Configurable
---@field breakForce? number|block.Number
---@field breakTorque? number|block.Number
---@field collide? boolean|block.Bool
---@field min? number|block.Number
---@field max? number|block.Number
---@field stiffness? number|block.Number
---@field damping? number|block.Number
---@field rest? number|block.Number
---@field turns? boolean|block.Bool
---@field axis? block.Vector|call.Vector

do
---@class block.On.JointBroken: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.On.JointBroken
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.JointBroken
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

---@class blocks.Build
Build = {}

---The script's objects are parts of the build, which keeps these variables of theirs.
---@param ... string
---@return block.Declaration
function Build.Part(...) end

---The part looks the same when turned this far about its own z or another axis; 0 for any angle.
---@param degrees number|block.Number
---@param axis? block.Vector|call.Vector
---@return block.Declaration
function Build.Symmetry(degrees, axis) end

---Exports the parts and their joints to a slot, at the end of the tick.
---@param slot string|block.Text
---@return block.Statement
---@overload fun(slot: number|block.Number): block.Statement
---@nodiscard
function Build.Save(slot) end

---Replaces the build with a slot's, at the end of the tick or a part every so many real seconds.
---@param slot string|block.Text
---@return block.Build.Load
---@overload fun(slot: number|block.Number): block.Build.Load
---@nodiscard
function Build.Load(slot) end

---The same as Build.Load, from a file in the game's folder.
---@param path string|block.Text
---@return block.Build.LoadFile
---@nodiscard
function Build.LoadFile(path) end

---Keeps the build as it is at the end of the tick, for Build.Restore.
---@return block.Statement
---@nodiscard
function Build.Remember() end

---Puts the build back as it was remembered, at rest, at the end of the tick.
---@return block.Statement
---@nodiscard
function Build.Restore() end

---Whether the slot holds a build.
---@param slot string|block.Text
---@return block.Bool
---@overload fun(slot: number|block.Number): block.Bool
---@nodiscard
function Build.Exists(slot) end

---Whether a load has been asked for, and has neither finished nor been refused.
---@return block.Bool
---@nodiscard
function Build.IsLoading() end

---How much of the load is done, from 0 to 1; 1 when there is none.
---@return block.Number
---@nodiscard
function Build.Progress() end

---The id that a part has in the build's files; 0 for any other object.
---@param part? block.Object|call.Object
---@return block.Number
---@nodiscard
function Build.PartId(part) end

---Why the build or the target was refused. It belongs in When.BuildRefused.
---@return block.Text
---@nodiscard
function Build.Cause() end

---@class blocks.Target
Target = {}

---How far a correct part may be from its place: 0.1 and 5 unless declared.
---@param distance number|block.Number
---@param degrees number|block.Number
---@return block.Declaration
function Target.Tolerance(distance, degrees) end

---Makes the build in a slot the target, at the end of the tick.
---@param slot string|block.Text
---@return block.Statement
---@overload fun(slot: number|block.Number): block.Statement
---@nodiscard
function Target.Load(slot) end

---The same as Target.Load, from a file in the game's folder.
---@param path string|block.Text
---@return block.Statement
---@nodiscard
function Target.LoadFile(path) end

---Makes the build the target, as it is at the end of the tick.
---@return block.Statement
---@nodiscard
function Target.Capture() end

---Ends the checking, at the end of the tick.
---@return block.Statement
---@nodiscard
function Target.Clear() end

---How many parts the target has.
---@return block.Number
---@nodiscard
function Target.Count() end

---How many of the build's parts are where the target wants one.
---@return block.Number
---@nodiscard
function Target.CorrectCount() end

---How many of the build's parts are not where the target wants one.
---@return block.Number
---@nodiscard
function Target.ExtraCount() end

---Whether there is a target, and no part is missing or extra.
---@return block.Bool
---@nodiscard
function Target.IsComplete() end

---Whether a part, by default this one, is where the target wants one.
---@param part? block.Object|call.Object
---@return block.Bool
---@nodiscard
function Target.IsCorrect(part) end

---The script of one of the target's parts, counted from 1.
---@param index number|block.Number
---@return block.Text
---@nodiscard
function Target.Script(index) end

---Where one of the target's parts belongs.
---@param index number|block.Number
---@return block.Vector
---@nodiscard
function Target.Position(index) end

---How one of the target's parts is turned.
---@param index number|block.Number
---@return block.Rotation
---@nodiscard
function Target.Rotation(index) end

---The build's part that is in the place of one of the target's, or None.
---@param index number|block.Number
---@return block.Object
---@nodiscard
function Target.Match(index) end

do
---@class block.Build.Load: block.Statement
local _ = {}

---Places one part every so many real seconds, in place of all at once.
---@param seconds number|block.Number
---@return block.Build.Load
---@nodiscard
function _.Every(seconds) end
end

do
---@class block.Build.LoadFile: block.Statement
local _ = {}

---Places one part every so many real seconds, in place of all at once.
---@param seconds number|block.Number
---@return block.Build.LoadFile
---@nodiscard
function _.Every(seconds) end
end

do
---@class block.When.BuildLoaded: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.When.BuildLoaded
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.When.BuildLoaded
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.When.BuildRefused: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.When.BuildRefused
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.When.BuildRefused
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.When.TargetChanged: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.When.TargetChanged
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.When.TargetChanged
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.When.PartCorrect: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.When.PartCorrect
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.When.PartCorrect
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

do
---@class block.When.TargetComplete: block.Event
local _ = {}

---A new event drops a run that is waiting, and starts again.
---@return block.When.TargetComplete
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.When.TargetComplete
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

---@class options.Draw.Circle
---@field radius? number|block.Number
---@field outline? number|block.Number
---@field softness? number|block.Number
---@field color? string|block.Color|block.Text
---@field opacity? number|block.Number
---@field blend? string
---@field offset? block.Vector|call.Vector
---@field rotation? number|block.Number
---@field layer? number|block.Number
---@field visible? boolean|block.Bool
---@field flipX? boolean|block.Bool
---@field flipY? boolean|block.Bool
---@field upright? boolean|block.Bool
---@field parallax? number|block.Number
---@field repeatX? number|block.Number
---@field repeatY? number|block.Number
---@field screen? string

---@class blocks.Draw
Draw = {}

---Shows each object of the script as a disc, by default white with radius 0.5.
---@param options? options.Draw.Circle
---@return block.Declaration
function Draw.Circle(options) end

---Shows each object of the script as a rectangle, by default white and 1 by 1.
---@param options? options.Draw.Box
---@return block.Declaration
function Draw.Box(options) end

---Shows a line with round ends between two points within each object.
---@param options options.Draw.Line
---@return block.Declaration
function Draw.Line(options) end

---Shows an image or one frame of a sheet: by default that of the object's animation, 1 high.
---@param options options.Draw.Sprite
---@return block.Declaration
function Draw.Sprite(options) end

---Shows any value as text, which stays upright.
---@param options options.Draw.Text
---@return block.Declaration
function Draw.Text(options) end

---Shows a gauge that is full at `max`, by default 1. It stays upright.
---@param options options.Draw.Bar
---@return block.Declaration
function Draw.Bar(options) end

---@class options.Draw.Box
---@field width? number|block.Number
---@field height? number|block.Number
---@field size? block.Operand
---@field corner? number|block.Number
---@field outline? number|block.Number
---@field softness? number|block.Number
---@field color? string|block.Color|block.Text
---@field opacity? number|block.Number
---@field blend? string
---@field offset? block.Vector|call.Vector
---@field rotation? number|block.Number
---@field layer? number|block.Number
---@field visible? boolean|block.Bool
---@field flipX? boolean|block.Bool
---@field flipY? boolean|block.Bool
---@field upright? boolean|block.Bool
---@field parallax? number|block.Number
---@field repeatX? number|block.Number
---@field repeatY? number|block.Number
---@field screen? string

---@class options.Draw.Line
---@field from? block.Vector|call.Vector
---@field to block.Vector|call.Vector
---@field width? number|block.Number
---@field softness? number|block.Number
---@field color? string|block.Color|block.Text
---@field opacity? number|block.Number
---@field blend? string
---@field offset? block.Vector|call.Vector
---@field rotation? number|block.Number
---@field layer? number|block.Number
---@field visible? boolean|block.Bool
---@field flipX? boolean|block.Bool
---@field flipY? boolean|block.Bool
---@field upright? boolean|block.Bool
---@field parallax? number|block.Number
---@field repeatX? number|block.Number
---@field repeatY? number|block.Number
---@field screen? string

---@class options.Draw.Sprite
---@field image string
---@field columns? number|block.Number
---@field rows? number|block.Number
---@field frame? number|block.Number
---@field smooth? boolean|block.Bool
---@field width? number|block.Number
---@field height? number|block.Number
---@field size? block.Operand
---@field flash? number|block.Number
---@field flashColor? string|block.Color|block.Text
---@field color? string|block.Color|block.Text
---@field opacity? number|block.Number
---@field blend? string
---@field offset? block.Vector|call.Vector
---@field rotation? number|block.Number
---@field layer? number|block.Number
---@field visible? boolean|block.Bool
---@field flipX? boolean|block.Bool
---@field flipY? boolean|block.Bool
---@field upright? boolean|block.Bool
---@field parallax? number|block.Number
---@field repeatX? number|block.Number
---@field repeatY? number|block.Number
---@field screen? string

---@class options.Draw.Text
---@field text block.Operand
---@field size? number|block.Number
---@field font? string
---@field align? string
---@field width? number|block.Number
---@field shadow? string|block.Color|block.Text
---@field color? string|block.Color|block.Text
---@field opacity? number|block.Number
---@field blend? string
---@field offset? block.Vector|call.Vector
---@field rotation? number|block.Number
---@field layer? number|block.Number
---@field visible? boolean|block.Bool
---@field flipX? boolean|block.Bool
---@field flipY? boolean|block.Bool
---@field upright? boolean|block.Bool
---@field parallax? number|block.Number
---@field repeatX? number|block.Number
---@field repeatY? number|block.Number
---@field screen? string

---@class options.Draw.Bar
---@field value number|block.Number
---@field max? number|block.Number
---@field width? number|block.Number
---@field height? number|block.Number
---@field size? block.Operand
---@field corner? number|block.Number
---@field background? string|block.Color|block.Text
---@field color? string|block.Color|block.Text
---@field opacity? number|block.Number
---@field blend? string
---@field offset? block.Vector|call.Vector
---@field rotation? number|block.Number
---@field layer? number|block.Number
---@field visible? boolean|block.Bool
---@field flipX? boolean|block.Bool
---@field flipY? boolean|block.Bool
---@field upright? boolean|block.Bool
---@field parallax? number|block.Number
---@field repeatX? number|block.Number
---@field repeatY? number|block.Number
---@field screen? string

do
---@class block.Camera.Follow: block.Statement
local _ = {}

---Looks at a point this far from the object.
---@param offset block.Vector|call.Vector
---@return block.Camera.Follow
---@nodiscard
function _.Offset(offset) end
end

---@class blocks.Camera
Camera = {}

---From now on the camera goes after the object, halving its distance in every `smoothing` seconds.
---@param target block.Object|call.Object
---@param smoothing? number|block.Number 0.1 by default
---@return block.Camera.Follow
---@nodiscard
function Camera.Follow(target, smoothing) end

---Puts that point in the middle of the window, and stops following.
---@param position block.Vector|call.Vector
---@return block.Statement
---@nodiscard
function Camera.SetPosition(position) end

---Sets the zoom. A unit is 40 pixels times that.
---@param zoom number|block.Number
---@return block.Statement
---@nodiscard
function Camera.SetZoom(zoom) end

---Keeps the view within a rectangle.
---@param corner block.Vector|call.Vector
---@param opposite block.Vector|call.Vector
---@return block.Statement
---@nodiscard
function Camera.SetBounds(corner, opposite) end

---Sets the color behind everything.
---@param color string|block.Color|block.Text
---@return block.Statement
---@nodiscard
function Camera.SetBackground(color) end

---Shakes the view by up to this many units, dying away in real time.
---@param amount number|block.Number
---@param seconds? number|block.Number 0.3 by default
---@return block.Statement
---@nodiscard
function Camera.Shake(amount, seconds) end

---The point in the middle of the window, without shake.
---@return block.Vector
---@nodiscard
function Camera.Position() end

---The camera's zoom: 1 until it is set.
---@return block.Number
---@nodiscard
function Camera.Zoom() end

---@class options.Animation.Clip
---@field frames table
---@field fps? number|block.Number
---@field loop? boolean|block.Bool

---@class blocks.Animation
Animation = {}

---Names a run of a sheet's frames, for this script or at the top level for all. By default it loops at 10 frames a second.
---@param name string
---@param options options.Animation.Clip
---@return block.Declaration
function Animation.Clip(name, options) end

---Starts a clip, unless it is playing.
---@param clip string|block.Text
---@return block.Statement
---@nodiscard
function Animation.Play(clip) end

---Leaves the object without a clip, showing its sheet's first frame.
---@return block.Statement
---@nodiscard
function Animation.Stop() end

---Whether this is the object's clip, playing or finished.
---@param clip string
---@return block.Bool
---@nodiscard
function Animation.Is(clip) end

---The name of the object's clip; empty without one.
---@return block.Text
---@nodiscard
function Animation.Current() end

---Which of the clip's frames is showing, from 1; 0 without a clip.
---@return block.Number
---@nodiscard
function Animation.Frame() end

---Whether a clip that does not loop has played to its end.
---@return block.Bool
---@nodiscard
function Animation.IsFinished() end

do
---@class block.On.Animation: block.Event
local _ = {}

---Each time that the clip comes to this frame, from 1.
---@param frame number|block.Number
---@return block.On.Animation
---@nodiscard
function _.Frame(frame) end

---At the end of the clip, or of each lap.
---@return block.On.Animation
---@nodiscard
function _.Finished() end

---A new event drops a run that is waiting, and starts again.
---@return block.On.Animation
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.Animation
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

---@class options.Audio.Sound
---@field volume? number|block.Number
---@field pitch? number|block.Number
---@field vary? number|block.Number

---@class blocks.Audio
Audio = {}

---Names a sound. Each time, its pitch is off by up to the share `vary`.
---@param name string
---@param file string
---@param options? options.Audio.Sound
---@return block.Declaration
function Audio.Sound(name, file, options) end

---Names a piece of music.
---@param name string
---@param file string
---@param options? options.Audio.Music
---@return block.Declaration
function Audio.Music(name, file, options) end

---Plays a sound once, or makes a piece of music the one that loops.
---@param sound string|block.Text
---@return block.Audio.Play
---@nodiscard
function Audio.Play(sound) end

---Stops the music.
---@return block.Statement
---@nodiscard
function Audio.StopMusic() end

---Sets the volume of everything, from 0 to 1.
---@param volume number|block.Number
---@return block.Statement
---@nodiscard
function Audio.SetVolume(volume) end

---Sets the volume of the sounds that start from now on, from 0 to 1.
---@param volume number|block.Number
---@return block.Statement
---@nodiscard
function Audio.SetSoundVolume(volume) end

---Sets the volume of music, from 0 to 1.
---@param volume number|block.Number
---@return block.Statement
---@nodiscard
function Audio.SetMusicVolume(volume) end

---@class options.Audio.Music
---@field volume? number|block.Number
---@field pitch? number|block.Number

do
---@class block.Audio.Play: block.Statement
local _ = {}

---Multiplies its volume.
---@param volume number|block.Number
---@return block.Audio.Play
---@nodiscard
function _.Volume(volume) end

---Multiplies its pitch.
---@param pitch number|block.Number
---@return block.Audio.Play
---@nodiscard
function _.Pitch(pitch) end

---Where in the world it comes from.
---@param at block.Vector|call.Vector
---@return block.Audio.Play
---@nodiscard
function _.At(at) end
end

---@class options.VFX.Effect
---@field count? number|block.Number
---@field shape? string
---@field life? block.Operand
---@field speed? block.Operand
---@field spread? number|block.Number
---@field radius? block.Operand
---@field size? block.Operand
---@field endSize? block.Operand
---@field color? block.Operand
---@field endColor? block.Operand
---@field gravity? block.Operand
---@field drag? number|block.Number
---@field spin? block.Operand
---@field duration? number|block.Number
---@field softness? number|block.Number
---@field blend? string
---@field layer? number|block.Number

---@class blocks.VFX
VFX = {}

---Names a burst of particles.
---@param name string
---@param options? options.VFX.Effect
---@return block.Declaration
function VFX.Effect(name, options) end

---Sets off an effect, by default where this object is and the way that it faces.
---@param effect string|block.Text
---@return block.VFX.Play
---@nodiscard
function VFX.Play(effect) end

do
---@class block.VFX.Play: block.Statement
local _ = {}

---Where it goes off.
---@param at block.Vector|call.Vector
---@return block.VFX.Play
---@nodiscard
function _.At(at) end

---The way that it points.
---@param direction block.Vector|call.Vector
---@return block.VFX.Play
---@nodiscard
function _.Facing(direction) end

---Tints its particles.
---@param tint string|block.Color|block.Text
---@return block.VFX.Play
---@nodiscard
function _.Color(tint) end

---Makes it this many times as large.
---@param scale number|block.Number
---@return block.VFX.Play
---@nodiscard
function _.Scale(scale) end
end

---@class options.UI.Label
---@field text block.Operand
---@field size? number|block.Number
---@field align? string
---@field width? number|block.Number
---@field shadow? string|block.Color|block.Text
---@field anchor? string
---@field offset? block.Vector|call.Vector
---@field color? string|block.Color|block.Text
---@field opacity? number|block.Number
---@field font? string
---@field layer? number|block.Number
---@field visible? boolean|block.Bool

---@class blocks.UI
UI = {}

---Text on the screen, by default at the top left.
---@param name string
---@param options options.UI.Label
---@return block.Declaration
function UI.Label(name, options) end

---A gauge on the screen that is full at `max`, by default 1.
---@param name string
---@param options options.UI.Bar
---@return block.Declaration
function UI.Bar(name, options) end

---A rounded box on the screen. With text in it, it is by default as large as that needs.
---@param name string
---@param options? options.UI.Panel
---@return block.Declaration
function UI.Panel(name, options) end

---An image or one frame of a sheet on the screen, by default 48 high.
---@param name string
---@param options options.UI.Image
---@return block.Declaration
function UI.Image(name, options) end

---A button for a menu or, by itself, for the mouse. Its text is its name unless given.
---@param name string
---@param options? options.UI.Button
---@return block.Declaration
function UI.Button(name, options) end

---Shows the widgets of this name.
---@param widget string
---@return block.Statement
---@nodiscard
function UI.Show(widget) end

---Hides the widgets of this name.
---@param widget string
---@return block.Statement
---@nodiscard
function UI.Hide(widget) end

---@class options.UI.Bar
---@field value number|block.Number
---@field max? number|block.Number
---@field background? string|block.Color|block.Text
---@field text? block.Operand
---@field textSize? number|block.Number
---@field textColor? string|block.Color|block.Text
---@field width? number|block.Number
---@field height? number|block.Number
---@field size? block.Operand
---@field corner? number|block.Number
---@field anchor? string
---@field offset? block.Vector|call.Vector
---@field color? string|block.Color|block.Text
---@field opacity? number|block.Number
---@field font? string
---@field layer? number|block.Number
---@field visible? boolean|block.Bool

---@class options.UI.Panel
---@field text? block.Operand
---@field textSize? number|block.Number
---@field textColor? string|block.Color|block.Text
---@field width? number|block.Number
---@field height? number|block.Number
---@field size? block.Operand
---@field corner? number|block.Number
---@field outline? number|block.Number
---@field softness? number|block.Number
---@field anchor? string
---@field offset? block.Vector|call.Vector
---@field color? string|block.Color|block.Text
---@field opacity? number|block.Number
---@field font? string
---@field layer? number|block.Number
---@field visible? boolean|block.Bool

---@class options.UI.Image
---@field image string
---@field columns? number|block.Number
---@field rows? number|block.Number
---@field frame? number|block.Number
---@field smooth? boolean|block.Bool
---@field width? number|block.Number
---@field height? number|block.Number
---@field size? block.Operand
---@field flash? number|block.Number
---@field flashColor? string|block.Color|block.Text
---@field anchor? string
---@field offset? block.Vector|call.Vector
---@field color? string|block.Color|block.Text
---@field opacity? number|block.Number
---@field font? string
---@field layer? number|block.Number
---@field visible? boolean|block.Bool

---@class options.UI.Button
---@field text? block.Operand
---@field textSize? number|block.Number
---@field textColor? string|block.Color|block.Text
---@field width? number|block.Number
---@field height? number|block.Number
---@field size? block.Operand
---@field corner? number|block.Number
---@field detail? block.Operand
---@field enabled? boolean|block.Bool
---@field accent? string|block.Color|block.Text
---@field image? string
---@field columns? number|block.Number
---@field rows? number|block.Number
---@field frame? number|block.Number
---@field smooth? boolean|block.Bool
---@field imageSize? number|block.Number
---@field anchor? string
---@field offset? block.Vector|call.Vector
---@field color? string|block.Color|block.Text
---@field opacity? number|block.Number
---@field font? string
---@field layer? number|block.Number
---@field visible? boolean|block.Bool

do
---@class block.On.UI: block.Event
local _ = {}

---When the button is clicked or confirmed.
---@return block.On.UI
---@nodiscard
function _.Clicked() end

---A new event drops a run that is waiting, and starts again.
---@return block.On.UI
---@nodiscard
function _.Restart() end

---Events that come while a run is waiting are skipped.
---@return block.On.UI
---@nodiscard
function _.SkipWhileBusy() end

---The blocks that the handler runs.
---@param ... block.Statement
function _.Do(...) end
end

---@class options.Menu
---@field title? block.Operand
---@field subtitle? block.Operand
---@field pauses? boolean|block.Bool
---@field layout? string
---@field anchor? string
---@field offset? block.Vector|call.Vector
---@field color? string|block.Color|block.Text
---@field opacity? number|block.Number
---@field font? string
---@field accent? string|block.Color|block.Text
---@field backdrop? string|block.Color|block.Text
---@field textColor? string|block.Color|block.Text
---@field titleSize? number|block.Number
---@field corner? number|block.Number
---@field buttonWidth? number|block.Number
---@field buttonHeight? number|block.Number
---@field [integer] string|block.Declaration

---Lays out the widgets in its table, for mouse, keyboard and pad. A name there is a plain button.
---@class blocks.Menu
---@overload fun(name: string, options?: options.Menu): block.Declaration
Menu = {}

---Opens the menu in front of any other, unless it is open.
---@param menu string
---@return block.Statement
---@nodiscard
function Menu.Open(menu) end

---Closes the menu.
---@param menu string
---@return block.Statement
---@nodiscard
function Menu.Close(menu) end

---Opens the menu if it is closed, and closes it if it is open.
---@param menu string
---@return block.Statement
---@nodiscard
function Menu.Toggle(menu) end

---Whether the menu is open, even behind another.
---@param menu string
---@return block.Bool
---@nodiscard
function Menu.IsOpen(menu) end

---The name of its button that has the focus; empty until the end of the tick that opens it.
---@param menu string
---@return block.Text
---@nodiscard
function Menu.Focus(menu) end

do
---@class block.Call: block.Statement, block.Any
---@operator add: block.Any
---@operator unm: block.Any
---@operator sub: block.Any
---@operator mul: block.Any
---@operator div: block.Any
---@operator mod: block.Any
---@operator idiv: block.Any
---@operator pow: block.Any
local _ = {}

---Makes it a value of this type, such as "number".
---@param type string
---@return block.Call
---@nodiscard
function _.Returns(type) end
end

---@class block.Change
---@operator add: block.Any
---@operator unm: block.Any
---@operator sub: block.Any
---@operator mul: block.Any
---@operator div: block.Any
---@operator mod: block.Any
---@operator idiv: block.Any
---@operator pow: block.Any

---@class block.Rotation
---@operator add: block.Number
---@operator unm: block.Number
---@operator sub: block.Number
---@operator mul(block.Any): block.Any
---@operator mul(number|block.Number): block.Number
---@operator mul(block.Vector|call.Vector): block.Vector
---@operator mul(string|block.Color|block.Text): block.Color
---@operator div: block.Number
---@operator mod: block.Number
---@operator idiv: block.Number
---@operator pow: block.Number
