--- The part of MessagePack that our files use; see docs/reference/formats.md. Unlike JSON it gives
--- plain data back exactly: integers stay apart from floats, and strings may hold any bytes.
--- Digests of its bytes are stored, so a value must always be written the same way, which no
--- library promises.
local background = require("host.base.background")

local msgpack = {}

local FALSE, TRUE, BYTES, FLOAT = 0xc2, 0xc3, 0xc6, 0xcb
local UINT16, UINT32, INT64 = 0xcd, 0xce, 0xd3
local STRING, LIST, MAP = 0xdb, 0xdd, 0xdf

--- How `string.pack` lays out what follows each tag.
local LAYOUTS = {
  [BYTES] = ">s4",
  [FLOAT] = ">d",
  [UINT16] = ">I2",
  [UINT32] = ">I4",
  [INT64] = ">i8",
  [STRING] = ">s4",
  [LIST] = ">I4",
  [MAP] = ">I4",
}
local MAX_DEPTH = 32

--- So many items of a list are written or read between pauses.
local BATCH = 2048

---@param value number|string
---@return integer
local function tag_of(value)
  if type(value) == "string" then return utf8.len(value) and STRING or BYTES end
  if math.type(value) == "float" then return FLOAT end
  if value < 0 or value > 0xffffffff then return INT64 end
  return value > 0xffff and UINT32 or UINT16
end

---@param a any
---@param b any
---@return boolean
local function key_order(a, b)
  if type(a) ~= type(b) then return type(a) < type(b) end
  return tostring(a) < tostring(b)
end

---@param value table
---@return integer? count nil unless its keys are the numbers from 1 to that
local function list_length(value)
  local count = 0
  for _ in pairs(value) do
    count = count + 1
    if value[count] == nil then return nil end
    if count % BATCH == 0 then background.pause() end
  end
  return count
end

---@type fun(value: any, parts: string[])
local write

---@param list any[]
---@param count integer
---@param parts string[]
local function write_list(list, count, parts)
  parts[#parts + 1] = (">BI4"):pack(LIST, count)
  for first = 1, count, BATCH do
    if first > 1 then background.pause() end
    local batch = count > BATCH and {} or parts
    for i = first, math.min(count, first + BATCH - 1) do
      write(list[i], batch)
    end
    if batch ~= parts then parts[#parts + 1] = table.concat(batch) end
  end
end

function write(value, parts)
  if math.type(value) == "integer" and value >= 0 and value < 0x80 then
    parts[#parts + 1] = string.char(value)
  elseif type(value) == "boolean" then
    parts[#parts + 1] = string.char(value and TRUE or FALSE)
  elseif type(value) == "string" then
    -- Scripts' sources are large, so a string is not copied until all the parts are joined.
    parts[#parts + 1] = (">BI4"):pack(tag_of(value), #value)
    parts[#parts + 1] = value
  elseif type(value) ~= "table" then
    local tag = tag_of(value)
    parts[#parts + 1] = string.char(tag) .. LAYOUTS[tag]:pack(value)
  else
    local count = list_length(value)
    if count then return write_list(value, count, parts) end
    local keys = {}
    for key in pairs(value) do
      keys[#keys + 1] = key
    end
    table.sort(keys, key_order)
    parts[#parts + 1] = (">BI4"):pack(MAP, #keys)
    for _, key in ipairs(keys) do
      write(key, parts)
      write(value[key], parts)
    end
  end
end

--- Equal values give equal bytes.
---@param value boolean|number|string|table
---@return string
function msgpack.encode(value)
  local parts = {}
  write(value, parts)
  return table.concat(parts)
end

--- Raises if the bytes are malformed.
---@param bytes string
---@param at integer
---@param depth integer
---@return any value
---@return integer after
local function read(bytes, at, depth)
  local tag = bytes:byte(at)
  if tag < 0x80 then return tag, at + 1 end
  if tag == FALSE or tag == TRUE then return tag == TRUE, at + 1 end
  local size, after = LAYOUTS[tag]:unpack(bytes, at + 1)
  if tag ~= LIST and tag ~= MAP then return size, after end
  assert(depth < MAX_DEPTH)
  local items = {}
  for i = 1, size do
    local key = i
    if tag == MAP then
      key, after = read(bytes, after, depth + 1)
      assert(type(key) ~= "table")
    end
    items[key], after = read(bytes, after, depth + 1)
    if i % BATCH == 0 then background.pause() end
  end
  return items, after
end

--- Takes at most 32 bytes of memory for each byte that it reads.
---@param bytes string
---@return any value nil unless the bytes are exactly one value
function msgpack.decode(bytes)
  background.pause()
  local ok, value, after = pcall(read, bytes, 1, 0)
  if not ok and value == "not enough memory" then error(value, 0) end
  if ok and after == #bytes + 1 then return value end
  return nil
end

return msgpack
