--- Writes PNG files of any colour type and depth.
local crc32 = require("bench.support.crc32")

local png = {}

--- The first column and row of each pass, and its steps across and down.
-- stylua: ignore
local ADAM7 = {
  { 0, 0, 8, 8 }, { 4, 0, 8, 8 }, { 0, 4, 4, 8 }, { 2, 0, 4, 4 },
  { 0, 2, 2, 4 }, { 1, 0, 2, 2 }, { 0, 1, 1, 2 },
}

function png.chunk(name, body)
  return (">I4"):pack(#body) .. name .. body .. (">I4"):pack(crc32(name .. body))
end

--- A zlib stream of blocks that are not compressed.
local function stored(bytes)
  local parts, low, high = { "\x78\x01" }, 1, 0
  for at = 1, #bytes, 0xffff do
    local block = bytes:sub(at, at + 0xfffe)
    local is_last = at + #block > #bytes
    parts[#parts + 1] = ("<BI2I2"):pack(is_last and 1 or 0, #block, #block ~ 0xffff) .. block
  end
  for at = 1, #bytes do
    low = (low + bytes:byte(at)) % 65521
    high = (high + low) % 65521
  end
  return table.concat(parts) .. (">I2I2"):pack(high, low)
end

--- A file from its rows, each of which starts with its filter's byte. `format` has `width`,
--- `height`, `depth` and `type`, and may have `interlaced` and more `chunks`.
function png.from_rows(format, rows)
  local header = (">I4I4BBxxB"):pack(
    format.width,
    format.height,
    format.depth,
    format.type,
    format.interlaced and 1 or 0
  )
  return "\x89PNG\r\n\26\n"
    .. png.chunk("IHDR", header)
    .. (format.chunks or "")
    .. png.chunk("IDAT", stored(rows))
    .. png.chunk("IEND", "")
end

--- A file in which `samples_at(x, y)` lists each pixel's samples.
function png.new(format, samples_at)
  local bytes = {}
  for _, pass in ipairs(format.interlaced and ADAM7 or { { 0, 0, 1, 1 } }) do
    for y = pass[2], format.height - 1, pass[4] do
      local bits, count = 0, 8
      for x = pass[1], format.width - 1, pass[3] do
        for _, sample in ipairs(samples_at(x, y)) do
          bits, count = bits << format.depth | sample, count + format.depth
          while count >= 8 do
            count = count - 8
            bytes[#bytes + 1] = string.char(bits >> count & 255)
          end
        end
      end
      if count % 8 > 0 then bytes[#bytes + 1] = string.char(bits << 8 - count & 255) end
    end
  end
  return png.from_rows(format, table.concat(bytes))
end

return png
