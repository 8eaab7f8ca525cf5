--- A replay as bytes; see docs/reference/formats.md. After a signature come parts, each a Zstandard
--- frame of MessagePack. A file to share has one part, and the journal of a running game gains
--- more.
local Sources = require("host.sandbox.sources")
local background = require("host.base.background")
local copy = require("host.base.copy")
local core = require("luamino.core")
local fault = require("host.base.fault")
local input_log = require("host.game.input_log")
local msgpack = require("host.base.msgpack")
local schema = require("host.replay.schema")
local zstd = require("luamino.zstd")

local format = {}

local SIGNATURE = "\x89Luamino replay\n"
local VERSION = 1

--- What a file starts with.
format.START = SIGNATURE .. string.char(VERSION)

--- The most that a replay may hold once it is unpacked: some three million inputs.
format.MAX_BYTES = 16 * 1024 * 1024

local MAX_TIME = schema.MAX_TIME
format.MAX_FRAMES = MAX_TIME // core.FRAME

--- Compression cannot pause, so it is lighter past these sizes in bytes, to take under 0.1 s.
local HIGHEST_LEVELS = { { 320 * 1024, 9 }, { 1024 * 1024, 3 } }

--- So many entries of an input log are packed or read between pauses.
local BATCH = 8192

--- Each column of the log is stored by itself, as differences where it grows, which packs best.
---@param entries any[]
---@param after integer how many entries to leave out
---@param column 1|2|3
---@param grows boolean
---@return any[]
local function column_of(entries, after, column, grows)
  local values, last = {}, 0
  for at = 3 * after + column, #entries, 3 do
    values[#values + 1], last = entries[at] - last, grows and entries[at] or 0
    if at // 3 % BATCH == BATCH - 1 then background.pause() end
  end
  return values
end

---@param inputs any[]
---@param after integer
---@return table
local function pack_inputs(inputs, after)
  local actions, numbers, keys = {}, {}, {}
  for at = 3 * after + 1, #inputs, 3 do
    local action = inputs[at + 1]
    if not numbers[action] then
      numbers[action] = #actions
      actions[#actions + 1] = action
    end
    keys[#keys + 1] = 2 * numbers[action] + (inputs[at + 2] and 1 or 0)
    if at // 3 % BATCH == BATCH - 1 then background.pause() end
  end
  local times = column_of(inputs, after, 1, true)
  return { after = after, actions = actions, times = times, keys = keys }
end

--- Whether a game is sure to be too long for `format.part`, as its time and inputs alone show. It
--- is quick, so that such a game is refused before it is played again for its checks or its trail.
---@param replay { inputs: any[], time: integer }
---@return boolean
function format.is_too_long(replay)
  local inputs, size, last = replay.inputs, 0, 0
  for at = 1, #inputs, 3 do
    -- A key takes a byte or more, and a step in time one, or from 128 three or more.
    size, last = size + (inputs[at] - last < 128 and 2 or 4), inputs[at]
    if at // 3 % BATCH == BATCH - 1 then background.pause() end
  end
  return size > format.MAX_BYTES or replay.time > MAX_TIME
end

--- How much of a replay the earlier parts hold, and is still true.
---@class luamino.Written
---@field inputs integer
---@field checks integer
---@field sources luamino.Answers

---@param replay luamino.Replay
---@return luamino.Written
function format.all_of(replay)
  local sources = copy(replay.sources)
  return { inputs = #replay.inputs // 3, checks = #replay.checks // 3, sources = sources }
end

--- The sources that a later part has to hold. With an `api` they replace the earlier ones, as when
--- a game has moved to the installed engine. Without one they are added to them.
---@param replay luamino.Replay
---@param written luamino.Answers
---@return luamino.Answers? sources
---@return integer? api
local function later_sources(replay, written)
  for key, answer in pairs(written) do
    if replay.sources[key] ~= answer then return replay.sources, replay.api end
  end
  local added = {}
  for key, answer in pairs(replay.sources) do
    if not written[key] then added[key] = answer end
  end
  if not next(added) then return nil end
  -- The release that wrote API 1 takes any part's sources for the whole.
  return replay.api == 1 and replay.sources or added
end

--- A whole replay, or what has happened since earlier parts were written.
---@param replay luamino.Replay
---@param level integer of compression
---@param written? luamino.Written
---@return string? bytes nil if they would be too many to read back
function format.part(replay, level, written)
  local after = written and written.checks or 0
  local part = {
    time = replay.time,
    marks = replay.marks,
    result = replay.result,
    inputs = pack_inputs(replay.inputs, written and written.inputs or 0),
    checks = {
      after = after,
      times = column_of(replay.checks, after, 1, true),
      counts = column_of(replay.checks, after, 2, true),
      hashes = column_of(replay.checks, after, 3, false),
    },
  }
  for _, key in ipairs(written and {} or schema.HEAD_KEYS) do
    part[key] = replay[key]
  end
  part.sources = replay.sources
  if written then
    part.sources, part.api = later_sources(replay, written.sources)
  end
  local bytes = msgpack.encode(part)
  if #bytes > format.MAX_BYTES or replay.time > MAX_TIME then return nil end
  for _, limit in ipairs(HIGHEST_LEVELS) do
    if #bytes > limit[1] then level = math.min(level, limit[2]) end
  end
  background.pause()
  return zstd.compress(bytes, level)
end

--- Whether times never fall, from entry `first` on, and stay in range.
---@param entries any[]
---@param first integer
---@return boolean
local function is_ordered(entries, first)
  for at = 3 * first - 2, #entries, 3 do
    if entries[at] < (entries[at - 3] or -MAX_TIME) or entries[at] > MAX_TIME then return false end
    if at // 3 % BATCH == BATCH - 1 then background.pause() end
  end
  return true
end

---@param inputs any[]
---@param packed table
---@return boolean sound
local function add_inputs(inputs, packed)
  if 3 * packed.after > #inputs or #packed.times ~= #packed.keys then return false end
  input_log.cut(inputs, packed.after)
  local time, at = 0, #inputs
  for i, key in ipairs(packed.keys) do
    local action = packed.actions[key // 2 + 1]
    if not action then return false end
    time = time + packed.times[i]
    inputs[at + 1], inputs[at + 2], inputs[at + 3], at = time, action, key % 2 == 1, at + 3
    if i % BATCH == 0 then background.pause() end
  end
  return is_ordered(inputs, packed.after + 1)
end

---@param checks integer[]
---@param packed table
---@return boolean sound
local function add_checks(checks, packed)
  local size = #packed.times
  if 3 * packed.after > #checks or #packed.counts ~= size or #packed.hashes ~= size then
    return false
  end
  input_log.cut(checks, packed.after)
  local time, count, at = 0, 0, #checks
  for i, hash in ipairs(packed.hashes) do
    time, count = time + packed.times[i], count + packed.counts[i]
    checks[at + 1], checks[at + 2], checks[at + 3], at = time, count, hash, at + 3
  end
  return is_ordered(checks, packed.after + 1)
end

--- Whether each check lies after the inputs that it counts, before the rest, and by the end.
---@param replay luamino.Replay
---@return boolean
local function is_consistent(replay)
  local inputs, checks = replay.inputs, replay.checks
  for at = 1, #checks, 3 do
    local time, count = checks[at], checks[at + 1]
    if 3 * count > #inputs or count < (checks[at - 2] or 0) then return false end
    if time < (inputs[3 * count - 2] or time) or time > (inputs[3 * count + 1] or replay.time) then
      return false
    end
  end
  return (inputs[#inputs - 2] or replay.time) <= replay.time
end

---@param name string
---@param cause string
local function damaged(name, cause)
  fault.usage("%s: the replay is damaged: %s", name, cause)
end

---@param replay luamino.Replay?
---@param part any
---@param name string
---@return luamino.Replay
local function add_part(replay, part, name)
  local api = type(part) == "table" and part.api
  if math.type(api) == "integer" and api > Sources.api then
    fault.usage("%s: the replay needs a newer Luamino: its scripts are for API %d", name, api)
  end
  local path = schema.BODY(part) or (not replay and schema.HEAD(part))
  if path then damaged(name, path == "" and "it holds no game" or "bad " .. path:sub(2)) end
  if not replay then
    replay = { inputs = {}, checks = {} } --[[@as table]]
    for _, key in ipairs(schema.HEAD_KEYS) do
      replay[key] = part[key]
    end
  end
  if part.api then
    replay.api, replay.sources = part.api, {}
  end
  for key, answer in pairs(part.sources or {}) do
    replay.sources[key] = answer
  end
  replay.time, replay.marks, replay.result = part.time, part.marks, part.result
  if not add_inputs(replay.inputs, part.inputs) then damaged(name, "bad inputs") end
  if not add_checks(replay.checks, part.checks) then damaged(name, "bad checks") end
  return replay
end

---@param bytes string
---@param name string
local function check_start(bytes, name)
  if bytes:sub(1, #SIGNATURE) ~= SIGNATURE:sub(1, #bytes) or bytes == "" then
    fault.usage("%s: this is not a Luamino replay", name)
  end
  local version = bytes:byte(#format.START) or VERSION
  if version > VERSION then
    fault.usage("%s: the replay needs a newer Luamino: its format is %d", name, version)
  end
  if version < VERSION then damaged(name, "bad version") end
end

--- Why the bytes of a file are not ones that this version could have written, if they are not. A
--- replay that is merely damaged is its own.
---@param bytes string
---@return string?
function format.why_foreign(bytes)
  if bytes:sub(1, #SIGNATURE) ~= SIGNATURE then return "it is not a Luamino replay" end
  local newer = "it is a replay of a newer Luamino"
  if (bytes:byte(#format.START) or VERSION) > VERSION then return newer end
  local contents = #bytes > #format.START
    and zstd.decompress(bytes, #format.START + 1, format.MAX_BYTES)
  local part = contents and msgpack.decode(contents)
  local api = type(part) == "table" and part.api
  return math.type(api) == "integer" and api > Sources.api and newer or nil
end

local CAUSES = {
  cut = "the replay is cut short",
  damaged = "the replay is damaged: it does not unpack",
  large = "the replay is over the limit of %d MB, unpacked",
}

---@class luamino.Reading
---@field limit? integer in bytes once unpacked, in place of `MAX_BYTES`
---@field parts? integer read no more than this many
---@field torn? boolean the writer may have died in its last part, which is then left out
---@field salvage? boolean a part that does not unpack is left out, with all that follow it

--- Raises a usage fault unless the bytes are a well-formed replay. Runs none of its scripts.
---@param bytes string
---@param name string for messages
---@param options? luamino.Reading
---@return luamino.Replay
---@return integer length how many of the bytes were read
function format.decode(bytes, name, options)
  options = options or {}
  check_start(bytes, name)
  local limit = options.limit or format.MAX_BYTES
  local replay, at, room = nil, math.min(#format.START, #bytes) + 1, limit
  for _ = 1, options.parts or math.maxinteger do
    local contents, after = zstd.decompress(bytes, at, room)
    if not contents then
      -- After a power cut, a file may end in zeros where its last writes should be.
      local is_tail = after == "cut" or bytes:find("^\0*$", math.max(at, #bytes - 3))
      if replay and (options.salvage or options.torn and is_tail) then break end
      fault.usage("%s: %s", name, CAUSES[after]:format(limit >> 20))
    end
    ---@cast contents string
    ---@cast after integer
    replay, at, room = add_part(replay, msgpack.decode(contents), name), after, room - #contents
    if at > #bytes then break end
  end
  ---@cast replay luamino.Replay
  if not is_consistent(replay) then damaged(name, "its inputs and checks disagree") end
  return replay, at - 1
end

return format
