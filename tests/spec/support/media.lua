-- Makes the bytes of images and sounds, for games in tests.
local harness = require "support.harness"

local media = {}

local CRC = {}
for byte = 0, 255 do
  local crc = byte
  for _ = 1, 8 do crc = crc >> 1 ~ (crc & 1) * 0xedb88320 end
  CRC[byte] = crc
end

local function chunk(kind, data)
  local crc, body = 0xffffffff, kind .. data
  for i = 1, #body do crc = crc >> 8 ~ CRC[(crc ~ body:byte(i)) & 0xff] end
  return (">I4"):pack(#data) .. body .. (">I4"):pack(crc ~ 0xffffffff)
end

--- A zlib stream that compresses nothing.
local function stored(data)
  local parts, low, high = { "\x78\x01" }, 1, 0
  for first = 1, #data, 0xffff do
    local block = data:sub(first, first + 0xfffe)
    parts[#parts + 1] = ("<BI2I2"):pack(first + #block > #data and 1 or 0, #block, #block ~ 0xffff) .. block
  end
  for i = 1, #data do
    low = (low + data:byte(i)) % 65521
    high = (high + low) % 65521
  end
  return table.concat(parts) .. (">I2I2"):pack(high, low)
end

--- `color_at(x, y)` gives "rrggbb" or "rrggbbaa".
function media.png(width, height, color_at)
  local bytes = {}
  for y = 0, height - 1 do
    bytes[#bytes + 1] = "\0"
    for x = 0, width - 1 do bytes[#bytes + 1] = (">I4"):pack(tonumber((color_at(x, y) .. "ff"):sub(1, 8), 16)) end
  end
  local header = (">I4I4BBBBB"):pack(width, height, 8, 6, 0, 0, 0)
  return "\x89PNG\r\n\x1a\n" .. chunk("IHDR", header) .. chunk("IDAT", stored(table.concat(bytes))) .. chunk("IEND", "")
end

--- From rows of colours, each of which is a square of `cell` pixels, or of one.
function media.grid(rows, cell)
  cell = cell or 1
  return media.png(#rows[1] * cell, #rows * cell, function(x, y) return rows[y // cell + 1][x // cell + 1] end)
end

--- A mono WAV of a sine, whose peak is a share of full scale.
function media.tone(hertz, seconds, peak, rate)
  rate = rate or 44100
  local samples = {}
  for i = 1, math.floor(seconds * rate + 0.5) do
    samples[i] = ("<i2"):pack(math.floor(32767 * peak * math.sin(2 * math.pi * hertz * (i - 1) / rate) + 0.5))
  end
  local format = ("<I2I2I4I4I2I2"):pack(1, 1, rate, 2 * rate, 2, 16)
  return "RIFF" .. ("<s4"):pack("WAVEfmt " .. ("<s4"):pack(format) .. "data" .. ("<s4"):pack(table.concat(samples)))
end

--- Runs a program on these bytes, in a file that is its last argument, and returns its output.
function media.convert(bytes, words)
  local folder <close> = harness.folder { input = bytes }
  words[#words + 1] = "input"
  local result = folder:run(words)
  assert(result.status == 0, words[1] .. " failed: " .. result.err)
  return result.out
end

function media.ogg(wav) return media.convert(wav, { "oggenc", "--quality=10", "--output=-" }) end

--- The path of a font unlike the default one, from the same package.
function media.monospaced_font()
  local pipe <close> = assert(io.popen("find /usr/share/fonts -name DejaVuSansMono.ttf"))
  return assert(pipe:read("l"), "DejaVuSansMono.ttf is not installed")
end

return media
