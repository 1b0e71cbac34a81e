-- Rewrites the art and sound of samples/sokoban. Run from the root: lua5.4 scripts/assets/sokoban.lua
local Canvas = dofile("scripts/assets/canvas.lua")
local Synth = dofile("scripts/assets/synth.lua")

local INK = "#14162b"

---@param name string
---@param canvas Canvas
local function save(name, canvas) canvas:save("samples/sokoban/art/" .. name .. ".png") end

-- A frame is 16 by 24. Its cell is rows 4 to 19, and what stands on the cell rises into the rows above.

---@param paint Paint
---@return Canvas
local function floor(paint)
  return Canvas.new(16, 24):rect(0, 4, 16, 16, paint):rect(0, 4, 16, 1, "#ffffff10"):rect(0, 19, 16, 1, "#00000028")
    :rect(15, 4, 1, 16, "#00000028"):rect(3, 8, 2, 1, "#00000018"):rect(10, 15, 2, 1, "#ffffff0c")
end

local wall = Canvas.new(16, 24):rect(0, 0, 16, 14, "#8690c0"):rect(0, 0, 16, 1, "#aab3dc"):rect(0, 1, 1, 13, "#98a2cf")
  :rect(15, 1, 1, 13, "#6d76a8"):rect(3, 4, 3, 1, "#7a84b5"):rect(9, 9, 4, 1, "#7a84b5"):rect(0, 13, 16, 1, "#aab3dc")
  :rect(0, 14, 16, 6, "#4d5385"):rect(0, 16, 16, 1, "#363a66"):rect(0, 19, 16, 1, "#363a66")
  :rect(7, 14, 1, 2, "#363a66"):rect(3, 17, 1, 2, "#363a66"):rect(12, 17, 1, 2, "#363a66")
local goal = floor("#3d4a5e"):ellipse(8, 11, 5, 5, "#5ff2b0"):ellipse(8, 11, 3.7, 3.7, "#2f6662")
  :rect(7, 10, 2, 2, "#b8ffdf")
save("tiles", Canvas.sheet { floor("#4a425e"), floor("#443c57"), wall, goal })

---@param light Paint
---@param wood Paint
---@param dark Paint
---@return Canvas
local function crate(light, wood, dark)
  local box = Canvas.new(16, 24):rect(1, 2, 14, 12, light):rect(3, 4, 10, 8, wood):rect(3, 4, 10, 1, dark)
  for x = 5, 11, 3 do box:rect(x, 5, 1, 7, Canvas.mix(wood, dark, 0.5)) end
  box:line(3, 11, 11, 4, light):line(4, 11, 12, 4, light):rect(1, 14, 14, 5, dark):rect(3, 15, 10, 3, "#00000030")
  return box:set(1, 2, wood):set(14, 2, wood):outline(INK)
end
save("crate", Canvas.sheet { crate("#f0b566", "#cf8a44", "#8f562f"), crate("#a5f7cf", "#4cc994", "#278068") })

local palette = { y = "#ffc94a", o = "#d98e2b", w = "#fff", s = "#ffcfa3", k = INK, h = "#6b3f2a", r = "#ef6461",
  b = "#4a7fe0" }
local views = {
  "...yyyyyy...\n..yyywwyyy..\n..yyywwyyy..\n.oooooooooo.\n..hssssssh..\n..sskssksss.\n..sskssksss.\n" ..
    "...ssssss...\n..rbrrrrbr..\n.rrbbbbbbrr.\n.ssbbyybbss.\n...bbbbbb...",
  "...yyyyyy...\n..yyyyyyyy..\n..yyyyyyyy..\n.oooooooooo.\n..hhhhhhhh..\n..hhhhhhhh..\n..shhhhhhs..\n" ..
    "...ssssss...\n..rbrrrrbr..\n.rrrbrrbrrr.\n.ssbbbbbbss.\n...bbbbbb...",
  "...yyyyyy...\n..yyyyyyyw..\n..yyyyyyyw..\n..ooooooooo.\n..hhhsssss..\n..hhssssks..\n..hsssssks..\n" ..
    "...ssssss...\n...rrbrr....\n...brrrrrss.\n...bbrrrrss.\n...bbbbbb...",
}
local frames = {}
for _, view in ipairs(views) do
  for stride = 0, 2 do
    local frame = Canvas.new(16, 24)
    for leg, x in ipairs { 5, 9 } do
      local lift = stride == leg and 2 or 0
      frame:rect(x, 13, 2, 3 - lift, palette.b):rect(x, 16 - lift, 2, 2, palette.h)
    end
    frames[#frames + 1] = frame:draw(Canvas.ascii(view, palette), 2, stride > 0 and 1 or 2):outline(INK)
  end
end
save("keeper", Canvas.sheet(frames, 3))

save("yard", Canvas.new(32, 32):shade(function(x, y)
  local mortar = y % 8 == 7 or (x + y // 8 * 8) % 16 == 15
  return mortar and "#101123" or y % 8 == 0 and "#191c35" or INK
end))

-- Sounds, all in A minor.

local tone, sequence = Synth.tone, Synth.sequence

---@param name string
---@param peak number
---@param ... Sound
local function sound(name, peak, ...) Synth.save("samples/sokoban/sounds/" .. name .. ".wav", Synth.mix(...), peak) end

sound("step", 0.14, tone { wave = "noise", pitch = 1200, seconds = 0.06, decay = 0.015, cutoff = 900 })
sound("push", 0.35, tone { wave = "noise", pitch = 500, seconds = 0.16, decay = 0.08, cutoff = 600 },
  tone { wave = "triangle", pitch = "A2", seconds = 0.12, decay = 0.04 })
sound("bump", 0.3, tone { wave = "triangle", pitch = "E3", to = "A2", seconds = 0.09, decay = 0.03 })
sound("undo", 0.18, tone { wave = "triangle", pitch = "E5", to = "A4", seconds = 0.07 })
sound("home", 0.3, sequence("E5 A5", 0.07, { seconds = 0.35, decay = 0.08 }))
sound("win", 0.45, sequence("A4 C5 E5 G5 E5+A5 - - - -", 0.1, { wave = "pulse", decay = 0.2, cutoff = 3000 }))

local STEP = 0.36
local melody = sequence("E5 . C5 A4 . B4 C5 . | A4 . F4 A4 . C5 . . | G4 . E5 C5 . D5 E5 . | D5 . B4 G4 . B4 . .", STEP,
  { seconds = 0.9, decay = 0.2, volume = 0.5 })
local bass = sequence("A2 E3 F2 C3 C3 G2 G2 D3", 4 * STEP, { wave = "triangle", decay = 0.6, volume = 0.5 })
sound("theme", 0.35, Synth.loop(Synth.mix(Synth.echo(melody, 1.5 * STEP, 0.3), bass), 32 * STEP))
