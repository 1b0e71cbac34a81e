-- Sounds and music for the samples: local Synth = dofile("scripts/assets/synth.lua").
-- A sound is an array of mono samples. At 22,050 of 16 bits a second, a WAV file takes 44 KB for each second.

local Synth = { rate = 22050 }

---@alias Sound number[]

---@class Tone
---@field wave? "sine"|"triangle"|"square"|"pulse"|"saw"|"noise" "sine" by default
---@field pitch? number|string in hertz, or a note such as "A4", "F#3" or "Bb2"; higher noise is brighter
---@field to? number|string the pitch that it slides to
---@field seconds? number
---@field volume? number
---@field attack? number seconds of fading in
---@field decay? number seconds in which it halves; it holds by default
---@field release? number seconds of fading out, within `seconds`
---@field vibrato? number depth as a share of the pitch, six times a second
---@field cutoff? number of a low-pass filter, in hertz

---@type table<string, fun(phase: number): number>
local waves = {
  sine = function(phase) return math.sin(2 * math.pi * phase) end,
  triangle = function(phase) return 4 * math.abs((phase + 0.75) % 1 - 0.5) - 1 end,
  square = function(phase) return phase % 1 < 0.5 and 1 or -1 end,
  pulse = function(phase) return phase % 1 < 0.25 and 1 or -1 / 3 end,
  saw = function(phase) return 2 * (phase % 1) - 1 end,
  noise = function(phase)
    local hash = (math.floor(phase * 2) + 1) * 0x9E3779B97F4A7C15
    return (((hash ~ (hash >> 31)) * 0x2545F4914F6CDD1D) >> 11) / 2 ^ 52 - 1
  end,
}

local semitones = { C = -9, D = -7, E = -5, F = -4, G = -2, A = 0, B = 2, ["#"] = 1, b = -1, [""] = 0 }

---@param pitch number|string
---@return number
function Synth.hertz(pitch)
  if type(pitch) == "number" then return pitch end
  local letter, accidental, octave = pitch:match("^([A-G])([#b]?)(%d)$")
  assert(letter, "not a note: " .. pitch)
  return 440 * 2 ^ (tonumber(octave) - 4 + (semitones[letter] + semitones[accidental]) / 12)
end

---@param seconds number
---@return Sound
function Synth.silence(seconds)
  local sound = {}
  for i = 1, math.floor(seconds * Synth.rate + 0.5) do sound[i] = 0 end
  return sound
end

--- One note or noise. It starts and ends at zero, so it does not click.
---@param tone Tone
---@return Sound
function Synth.tone(tone)
  local sound, wave = Synth.silence(tone.seconds or 0.2), waves[tone.wave or "sine"]
  local from = Synth.hertz(tone.pitch or 440)
  local slide = Synth.hertz(tone.to or from) / from
  local smoothing = tone.cutoff and 1 - math.exp(-2 * math.pi * tone.cutoff / Synth.rate) or 1
  local phase, level = 0, 0
  for i = 1, #sound do
    local time, left = (i - 1) / Synth.rate, (#sound - i) / Synth.rate
    local fade = math.min(1, time / (tone.attack or 0.003), left / (tone.release or 0.02))
    level = level + (wave(phase) - level) * smoothing
    sound[i] = level * fade * (tone.volume or 1) * 0.5 ^ (time / (tone.decay or math.huge))
    phase = phase + from * slide ^ (i / #sound) * (1 + (tone.vibrato or 0) * waves.sine(6 * time)) / Synth.rate
  end
  return sound
end

--- Adds `other` into `sound`, which grows if need be.
---@param sound Sound
---@param other Sound
---@param at? number seconds
---@param volume? number
---@return Sound sound
function Synth.add(sound, other, at, volume)
  local start = math.floor((at or 0) * Synth.rate + 0.5)
  for i = #sound + 1, start + #other do sound[i] = 0 end
  for i, sample in ipairs(other) do sound[start + i] = sound[start + i] + sample * (volume or 1) end
  return sound
end

---@param ... Sound
---@return Sound
function Synth.mix(...)
  local sound = {}
  for _, other in ipairs { ... } do Synth.add(sound, other) end
  return sound
end

--- Plays a score such as "A3 . C4+E4 - | x": a word a step, where "." rests, "-" holds, "+" makes a chord, "x" keeps
--- the instrument's own pitch, and "|" is only for the eye. A note lasts its steps, or the instrument's `seconds`.
---@param score string
---@param step number seconds
---@param instrument Tone
---@return Sound
function Synth.sequence(score, step, instrument)
  local words = {}
  for word in score:gmatch("[^%s|]+") do words[#words + 1] = word end
  local sound = Synth.silence(#words * step)
  for i, word in ipairs(words) do
    local steps = 1
    while words[i + steps] == "-" do steps = steps + 1 end
    for note in word:gmatch("%w[^+]*") do
      local tone = { pitch = note ~= "x" and note or nil, seconds = instrument.seconds or steps * step }
      Synth.add(sound, Synth.tone(setmetatable(tone, { __index = instrument })), (i - 1) * step)
    end
  end
  return sound
end

---@param sound Sound
---@param delay number seconds
---@param feedback number how loud each of three repeats is beside the one before
---@return Sound
function Synth.echo(sound, delay, feedback)
  local echoed = {}
  for i = 0, 3 do Synth.add(echoed, sound, i * delay, feedback ^ i) end
  return echoed
end

--- Cuts a sound to length and folds what rings on back into its start, so that it repeats without a seam.
---@param sound Sound
---@param seconds number
---@return Sound
function Synth.loop(sound, seconds)
  local loop = Synth.silence(seconds)
  for i, sample in ipairs(sound) do
    local at = (i - 1) % #loop + 1
    loop[at] = loop[at] + sample
  end
  return loop
end

--- Writes a WAV file, making its folder if need be.
---@param path string
---@param sound Sound
---@param peak? number what its loudest sample is scaled to, up to 1; 0.7 by default
function Synth.save(path, sound, peak)
  local loudest, samples = 1e-9, {}
  for _, sample in ipairs(sound) do loudest = math.max(loudest, math.abs(sample)) end
  local gain = 32767 * (peak or 0.7) / loudest
  for i, sample in ipairs(sound) do samples[i] = string.pack("<i2", math.floor(sample * gain + 0.5)) end
  assert(os.execute(("mkdir -p \"$(dirname '%s')\""):format(path)))
  local file = assert(io.open(path, "wb"))
  file:write("RIFF", string.pack("<I4", 36 + 2 * #sound), "WAVE")
  file:write("fmt ", string.pack("<I4I2I2I4I4I2I2", 16, 1, 1, Synth.rate, 2 * Synth.rate, 2, 16))
  file:write("data", string.pack("<I4", 2 * #sound), table.concat(samples))
  assert(file:close())
end

return Synth
