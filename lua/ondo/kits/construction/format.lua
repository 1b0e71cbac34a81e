-- The data types of a catalogue's file.
local kits = require "ondo.kits"
local _ENV = kits.globals

---@class ondo.construction.Part
---@field name string of its script
---@field tags string[]
---@field symmetry number
---@field body table?
---@field hitboxes table[]
---@field sockets table[]
---@field looks table[]
---@field [string] any the author's own fields

---@class ondo.construction.Connector
---@field name string
---@field fits string[]
---@field radius number
---@field step number
---@field joint table?

local format = {}

---@param type string
---@param doc string
---@param min? number
---@param max? number
---@return table
local function optional(type, doc, min, max)
  return { type = type, optional = true, doc = doc, min = min, max = max }
end

---@param type string
---@param doc string
---@return table
local function list(type, doc) return { type = type, list = true, default = {}, doc = doc } end

---@param position string the type of one
local function declare_joint(position)
  Data.Type("Construction.Joint", { fields = {
    kind = { type = "text", choices = { "fixed", "hinge", "configurable" } },
    min = optional("number", "The least angle or offset"),
    max = optional("number", "The largest angle or offset"),
    speed = optional("number", "Of a hinge's motor, in degrees a second"),
    torque = optional("number", "The most that the motor uses", 0),
    axis = optional(position, "That it slides along"),
    turns = optional("bool", "Whether it turns as it slides"),
    stiffness = optional("number", "Of a spring", 0),
    damping = optional("number", "Of a spring", 0),
    rest = optional("number", "The offset at which a spring rests"),
    breakForce = optional("number", "The most that it bears", 0),
    breakTorque = optional("number", "The most that it bears", 0),
    collide = optional("bool", "Whether the two bodies collide"),
  } })
end

---@param position string the type of one
local function declare_shapes(position)
  Data.Type("Construction.Body", { fields = {
    type = { type = "text", choices = { "dynamic", "kinematic", "static" }, default = "dynamic" },
    mass = optional("number", "1 unless given", 1e-6, 1e9),
    friction = optional("number", "0.5 unless given", 0, 1000),
    bounce = optional("number", "From 0 to 1", 0, 1),
    gravityScale = optional("number", "Multiplies the game's gravity", -1e6, 1e6),
    fixedRotation = optional("bool", "Whether nothing turns it"),
    ignores = list("text", "The kinds that it passes through"),
  } })
  Data.Type("Construction.Hitbox", { fields = {
    size = optional(position, "Of a box"),
    radius = optional("number", "Of a circle or a sphere", 0),
    at = optional(position, "Within the part"),
  } })
  Data.Type("Construction.Look", { fields = {
    size = optional("vector2", "Of a box or an image"),
    radius = optional("number", "Of a circle", 0),
    corner = optional("number", "The radius of a box's corners", 0),
    image = optional("text", "A file of the game"),
    smooth = { type = "bool", default = false, doc = "Whether the image is filtered" },
    color = { type = "color", default = "#fff" },
    at = optional(position, "Within the part"),
    layer = { type = "number", default = 0 },
  } })
end

---@param is_3d boolean
---@param own_fields table<string, any> that the author adds to a part
function format.declare_types(is_3d, own_fields)
  local position = is_3d and "vector3" or "vector2"
  declare_joint(position)
  declare_shapes(position)
  Data.Type("Construction.Connector", { doc = "A type of socket", fields = {
    name = "text",
    fits = list("text", "The connectors that it can be joined to"),
    radius = { type = "number", default = 0.5, min = 0, doc = "From how far it snaps" },
    step = { type = "number", default = 0, min = 0, max = 360, doc = "The angles that it snaps at; 0 for any" },
    joint = optional("Construction.Joint", "What it holds another part by"),
  } })
  Data.Type("Construction.Sockets", { doc = "A socket, or a row of them", fields = {
    connector = "text",
    at = { type = position, default = { 0, 0, is_3d and 0 or nil }, doc = "Of the first, within the part" },
    rotation = optional(is_3d and "vector3" or "number", "Degrees; in 3D the pitch, yaw and roll"),
    count = { type = "integer", default = 1, min = 1, max = 64 },
    every = optional(position, "From each to the next"),
  } })
  local fields = {
    name = "text",
    tags = list("text", "Of its script"),
    symmetry = { type = "number", default = 360, min = 0, max = 360, doc = "The turn that leaves it the same, or 0" },
    body = optional("Construction.Body", "Without one it does not move in play"),
    hitboxes = list("Construction.Hitbox", "What it is picked by, and what overlaps"),
    sockets = list("Construction.Sockets", "Where it joins other parts"),
    looks = list("Construction.Look", "How it and its ghost are drawn"),
  }
  for name, field in pairs(own_fields) do
    if fields[name] then kits.refuse("every part already has a field '%s'", name) end
    fields[name] = field
  end
  Data.Type("Construction.Part", { fields = fields })
  Data.Type("Construction.Catalogue", { fields = {
    connectors = list("Construction.Connector", "The types of socket"),
    parts = { type = "Construction.Part", list = true },
  } })
end

return format
