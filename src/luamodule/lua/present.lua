-- What a game shows, plays and rumbles.
local parts = ...
local checks, core = parts.checks, parts.world

---@class ondo.World
local World = core.World

---One shape, as `ondo_draw` in ondo_present.h describes it.
---@class ondo.Draw
---@field shape "circle"|"box"|"sprite"|"text"
---@field on_screen boolean
---@field additive boolean
---@field x number
---@field y number
---@field width number
---@field height number
---@field angle number
---@field layer number
---@field color ondo.Color
---@field corner number?
---@field outline number?
---@field softness number?
---@field asset string? The path of a sprite's image or a text's font.
---@field columns integer?
---@field rows integer?
---@field frame integer? From 0.
---@field flip_x boolean?
---@field flip_y boolean?
---@field smooth boolean?
---@field text string?
---@field align_x number?
---@field align_y number?

---@class ondo.Picture
---@field camera_x number
---@field camera_y number
---@field pixels_per_unit number
---@field background ondo.Color
---@field draws ondo.Draw[] From back to front.

---@param fraction number? of the way from the tick before the last to the last; by default 1
---@return ondo.Picture
function World:picture(fraction)
  return core.call(self, "picture", checks.number(fraction or 1, "the fraction", 0, 1))
end

---@alias ondo.Sound { asset: string, volume: number, pitch: number, pan: number }

---The sounds that were started since the last call; at most the latest 64.
---@return ondo.Sound[]
function World:take_sounds() return core.call(self, "take_sounds") end

---What should be playing now, in a loop.
---@return ondo.Sound?
function World:music() return core.call(self, "music") end

---@return { pad: integer, low: number, high: number, seconds: number }[]
function World:take_rumbles() return core.call(self, "take_rumbles") end

---The files that the game names, and where it first does.
---@return { kind: "image"|"font"|"sound"|"music", path: string, file: string, line: integer }[]
function World:assets() return core.call(self, "assets") end
