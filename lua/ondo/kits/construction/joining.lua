-- Snapping and joining. All these blocks run as the ghost or the part that is being put somewhere.
local catalogue = require "ondo.kits.construction.catalogue"
local _ENV = require("ondo.kits").globals

local joining = {}

---Sockets meet if they are this near, and in 3D if the cosine between their axes is this large.
local NEAR, ALIGNED = 0.001, 0.9999

---The chord of the widest swing, for an arm of length 1: 8 degrees.
local SWING = 0.1396

local JOINTS = { fixed = "Fixed", hinge = "Hinge", configurable = "Configurable" }

---@return any own the name of a socket of this part
---@return any other another part
---@return any theirs the name of its socket
local function pair() return Local["construction.own"], Local["construction.other"], Local["construction.theirs"] end

---The angle of a direction about the axis of the other part's socket.
---@param direction block.Vector
---@param is_3d boolean
---@return block.Number
local function bearing(direction, is_3d)
  local _, other, theirs = pair()
  local axes, frame = is_3d and Vector3 or Vector2, Socket.Rotation(other, theirs)
  return Math.Atan2(direction.Dot(axes.up.Rotated(frame)), direction.Dot(axes.right.Rotated(frame)))
end

---How far this part's socket is turned about that axis.
---@param is_3d boolean
---@return block.Number
local function twist(is_3d)
  local own, other, theirs = pair()
  if is_3d then return bearing(Vector3.right.Rotated(Socket.Rotation(own)), true) end
  return Socket.Rotation(own) - Socket.Rotation(other, theirs)
end

---Swings a part that has snapped by the least angle that makes a second pair meet, if a small one does.
---@param is_3d boolean
---@param turn block.Number the angle that it has snapped at
---@return table blocks
local function swing(is_3d, turn)
  local own, other, theirs = pair()
  local pivot, arm, goal = Local["construction.centre"], Local["construction.arm"], Local["construction.goal"]
  local third, angle, least = Local["construction.third"], Local["construction.angle"], Local["construction.least"]
  local socket, best = Socket.Name(Loop.Index()), Math.Abs(least) --[[@as block.Number]]
  local place, reach, type = pivot + arm, arm.Length() * SWING, Socket.Type(socket)
  return {
    pivot.Set(Socket.Position(own)), least.Set(360),
    For(Socket.Count()).Do(arm.Set(Socket.Position(socket) - pivot), If(arm.Length().Above(NEAR)).Then(
      third.Set(Socket.Nearest(place, reach, type)),
      If(third.Exists()).Then(
        goal.Set(Socket.Position(third, Socket.NearestSocket(place, reach, type)) - pivot),
        angle.Set((bearing(goal, is_3d) - bearing(arm, is_3d) + 180) % 360 - 180),
        If(And(Math.Abs(goal.Length() - arm.Length()).Below(NEAR), Math.Abs(angle).Below(best)))
          .Then(least.Set(angle))
      )
    )),
    If(least.Below(360)).Then(Socket.Snap(own, other, theirs, turn + least)),
  }
end

---Puts the nearest pair of sockets together, and turns the part no further than their connectors ask.
---@param found ondo.construction.Catalogue
---@return table blocks
function joining.snap(found)
  if not found.connectors[1] then return {} end
  local own, other, theirs = pair()
  local turn, step = Local["construction.turn"], Local["construction.step"]
  local steps = { step.Set(0) }
  for _, connector in ipairs(found.connectors) do
    if connector.step > 0 then
      local takes_part = Or(Socket.Type(own).Is(connector.name), Socket.Type(other, theirs).Is(connector.name))
      table.insert(steps, If(takes_part).Then(step.Set(Math.Max(step, connector.step))))
    end
  end
  return {
    other.Set(Socket.Match()),
    If(other.Exists()).Then(
      own.Set(Socket.MatchOwnSocket()), theirs.Set(Socket.MatchSocket()), turn.Set(twist(found.is_3d)), steps,
      Socket.Snap(own, other, theirs, IfElse(step.Is(0), turn, Math.Round(turn / step) * step)),
      If(step.Is(0)).Then(swing(found.is_3d, turn))
    ),
  }
end

---The first connector of the two that has a joint holds the other by it.
---@param connectors ondo.construction.Connector[]
---@return block.Statement
local function join_pair(connectors)
  local own, other, theirs = pair()
  local self, chain = Local["construction.self"], nil
  for _, connector in ipairs(connectors) do
    if connector.joint then
      local make, options = Joint[JOINTS[connector.joint.kind]], catalogue.options_of(connector.joint)
      chain = (chain and chain.ElseIf or If)(Socket.Type(own).Is(connector.name))
        .Then(make(own, other, theirs, options))
        .ElseIf(Socket.Type(other, theirs).Is(connector.name))
        .Then(self.Set(Object.Self()), other.Do(make(theirs, self, own, options)))
    end
  end
  local fixed = Joint.Fixed(own, other, theirs)
  return chain and chain.Else(fixed) or fixed
end

---Makes a joint at every free socket that meets one that fits it.
---@param found ondo.construction.Catalogue
---@return block.Statement
function joining.join(found)
  if not found.connectors[1] then return {} end
  local own, other, theirs = pair()
  local place, type = Socket.Position(own), Socket.Type(own)
  local meet = Socket.CanJoin(own, other, theirs)
  if found.is_3d then
    local axis = Vector3.forward.Rotated(Socket.Rotation(own))
    meet = And(meet, axis.Dot(Vector3.forward.Rotated(Socket.Rotation(other, theirs))).AtLeast(ALIGNED))
  end
  return For(Socket.Count()).Do(
    own.Set(Socket.Name(Loop.Index())), other.Set(Socket.Nearest(place, NEAR, type)),
    If(other.Exists()).Then(
      theirs.Set(Socket.NearestSocket(place, NEAR, type)), If(meet).Then(join_pair(found.connectors))
    )
  )
end

---Sets a variable to where the part's first joint is, or else to its position.
---@param found ondo.construction.Catalogue
---@param pivot block.Variable
---@return table blocks
function joining.find_pivot(found, pivot)
  local blocks = { pivot.Set(Transform.Position()) }
  if found.connectors[1] then
    local socket = Socket.Name(Loop.Index())
    blocks[2] = For(Socket.Count()).Do(If(Not(Socket.IsFree(socket))).Then(pivot.Set(Socket.Position(socket)), Break()))
  end
  return blocks
end

return joining
