-- What SDL's disk driver wrote, to assert on. A side is 1 for left or 2 for right, and full scale is 1.
local harness = require "support.harness"

local sound = {}

local RATE, FULL_SCALE = 44100, 32767

local Sound = {}
Sound.__index = Sound

--- Leaves out the silence at either end.
function sound.from_pcm(bytes)
  local left, right = {}, {}
  local first = (bytes:find("[^\0]") or #bytes + 1) - 1
  for at = first - first % 4 + 1, #bytes - 3, 4 do
    local a, b = ("=i2i2"):unpack(bytes, at)
    left[#left + 1], right[#right + 1] = a / FULL_SCALE, b / FULL_SCALE
  end
  local heard = #left
  while left[heard] == 0 and right[heard] == 0 do heard = heard - 1 end
  return setmetatable({ left, right, first = 1, last = heard, seconds = heard / RATE, since = #left / RATE }, Sound)
end

--- Plays a game in a window that nobody sees, with these arguments of `ondo run`. Gives its loudest sample, of either
--- side and as the 16-bit number that it was, and what it printed on standard error.
function sound.peak_of_game(folder, ...)
  local env = { SDL_VIDEODRIVER = "dummy", SDL_AUDIODRIVER = "disk", SDL_DISKAUDIOFILE = "sound.raw" }
  local result = folder:run { env = env, harness.ondo, "run", ... }
  assert(result.status == 0, result.err)
  local heard = sound.from_pcm(folder:read("sound.raw"))
  return math.floor(math.max(heard:peak(1), heard:peak(2)) * FULL_SCALE + 0.5), result.err
end

function Sound:part(from, seconds)
  local first = math.floor(from * RATE) + 1
  return setmetatable({ self[1], self[2], first = first, last = first + math.floor(seconds * RATE) - 1 }, Sound)
end

function Sound:peak(side)
  local peak = 0
  for i = self.first, self.last do peak = math.max(peak, math.abs(self[side][i])) end
  return peak
end

--- The peak of the sine of this frequency that it holds.
function Sound:level(side, hertz)
  local across, along = 0, 0
  for i = self.first, self.last do
    local angle, sample = 2 * math.pi * hertz * i / RATE, self[side][i]
    across, along = across + sample * math.cos(angle), along + sample * math.sin(angle)
  end
  return 2 * math.sqrt(across ^ 2 + along ^ 2) / (self.last - self.first + 1)
end

return sound
