--- The journals of games that have not reached the records. A running game appends to its journal
--- and holds a claim on it, so a journal that nobody claims is of a game that was cut short.
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local format = require("host.replay.format")
local input_log = require("host.game.input_log")
local journal = require("luamino.journal")
local seating = require("host.bots.seating")
local system = require("luamino.system")
local text = require("host.base.text")

local journals = {}

local SUFFIX = ".replay"

--- A new journal has this after its name until its first part is whole, as a kill can cut a write.
local DRAFT = ".part"

--- Small parts pack badly, so a journal may grow far beyond the replay that it stands for.
local MAX_BYTES = 16 * format.MAX_BYTES

--- Speed matters more than size: these are written in play, and soon removed.
local LEVEL = 1

---@param name string
---@return string
local function path_of(name)
  return folders.journals() .. "/" .. name .. SUFFIX
end

journals.path = path_of

local games_named = 0

--- A name that no other game has, and that sorts by time.
---@return string
function journals.new_name()
  games_named = games_named + 1
  local unique = ("%08x%x"):format(math.random(0, 0xffffffff), system.process_id)
  return ("%s-%04d-%s"):format(os.date("!%Y%m%d-%H%M%S"), games_named, unique)
end

--- A claimed journal.
---@class luamino.GameJournal
---@field path string
---@field private file luamino.Journal
---@field private length integer of the parts that are whole
---@field private written luamino.Written? nil before the first part
local GameJournal = {}
GameJournal.__index = GameJournal

---@param name string
---@return luamino.GameJournal
function journals.create(name)
  fault.check(folders.journals(), files.make_folder(folders.journals()))
  local path = path_of(name)
  local file = fault.check(path, journal.open(path .. DRAFT, "new"))
  return setmetatable({ path = path, file = file, length = 0 }, GameJournal)
end

---@param path string
---@param parts integer?
---@param salvage boolean?
---@return luamino.Replay
---@return integer length
local function read(path, parts, salvage)
  local bytes = fault.check(path, text.read_bytes(path, MAX_BYTES))
  return format.decode(
    bytes,
    path,
    { limit = MAX_BYTES, torn = true, parts = parts, salvage = salvage }
  )
end

--- Keeps a journal that `list` gave from being listed or claimed, until the result is closed.
---@param name string
---@return luamino.Journal
function journals.lock(name)
  local path = path_of(name)
  local file, cause, taken = journal.open(path, "existing")
  return file
    or fault.usage("%s: %s", path, taken and "another copy of Luamino has taken this game" or cause)
end

--- Claims a journal that `list` gave, and reads as much of it as is whole.
---@param name string
---@param salvage? boolean read up to any damage, where it would otherwise be refused
---@return luamino.GameJournal
---@return luamino.Replay
function journals.claim(name, salvage)
  local path, file = path_of(name), journals.lock(name)
  local ok, replay, length = fault.catch(read, path, nil, salvage)
  if not ok then
    file:close()
    error(replay, 0)
  end
  local self = { path = path, file = file, length = length, written = format.all_of(replay) }
  return setmetatable(self, GameJournal), replay
end

--- The entries of an input log before a time, without copying them.
---@param entries any[]
---@param time integer
---@return any[]
local function before(entries, time)
  local length = 3 * input_log.count_before(entries, time)
  return setmetatable({}, {
    __index = entries,
    __len = function()
      return length
    end,
  })
end

--- Appends what the journal lacks. After a failure, the next call writes over what that one left.
---@param replay luamino.Replay
---@param most? integer about how many inputs may be written now
---@return boolean is_whole
function GameJournal:append(replay, most)
  local first = 3 * (self.written and self.written.inputs or 0) + 1
  local time = most and replay.inputs[first + 3 * most] --[[@as integer?]]
  local is_whole = not time or time == replay.inputs[first]
  if time and not is_whole then
    local inputs, checks = before(replay.inputs, time), before(replay.checks, time)
    replay = copy(replay, { time = time, inputs = inputs, checks = checks })
    replay.result = nil
  end
  local part = format.part(replay, LEVEL, self.written)
  if not part or self.length + #part > MAX_BYTES then
    fault.usage("%s: the game is too long to record", self.path)
  end
  if not self.written then part = format.START .. part end
  fault.check(self.path, self.file:write(self.length, part --[[@as string]]))
  if not self.written then fault.check(self.path, os.rename(self.path .. DRAFT, self.path)) end
  self.length, self.written = self.length + #part, format.all_of(replay)
  return is_whole
end

--- Notes that only so many of the inputs and checks that were written still hold.
---@param inputs integer
---@param checks integer
function GameJournal:rewind(inputs, checks)
  local written = self.written
  if not written then return end
  written.inputs, written.checks =
    math.min(written.inputs, inputs), math.min(written.checks, checks)
end

--- Drops the claim, so that the game can be resumed.
function GameJournal:close()
  if not self.written then os.remove(self.path .. DRAFT) end
  self.file:close()
end

function GameJournal:remove()
  os.remove(self.path)
  self:close()
end

---@class luamino.UnfinishedGame
---@field name string
---@field title string
---@field played_at integer
---@field setup luamino.Setup
---@field seating luamino.Seating?

--- An empty journal is what a power cut can leave of a game that had just started.
---@param path string
---@return luamino.Replay?
local function peek(path)
  if (files.info(path) or {}).size == 0 then return nil end
  local file <close>, _, taken = journal.open(path, "existing")
  if file or not taken then return (read(path, 1)) end
end

--- The games that can be resumed, newest first. A file that cannot be read is left in place.
---@param most? integer 20 if nil
---@return luamino.UnfinishedGame[] games
---@return string[] problems one for each such file
function journals.list(most)
  local games, problems, names = {}, {}, files.list(folders.journals()) or {}
  for i = #names, 1, -1 do
    local name = names[i]:match("^(.*)%" .. SUFFIX .. "$")
    if name and #games < (most or 20) then
      local ok, found = fault.catch(peek, path_of(name))
      if not ok then
        problems[#problems + 1] = found.message
      elseif found then
        games[#games + 1] = {
          name = name,
          title = found.about.title,
          played_at = found.played_at,
          setup = found.setup,
          seating = found.seating and seating.of(found.seating.bots, found.seating.second),
        }
      end
    end
  end
  return games, problems
end

--- The bytes of every journal that has any, by its game's name.
---@return table<string, string>
function journals.contents()
  local contents = {}
  for _, file in ipairs(files.list(folders.journals()) or {}) do
    local name = file:match("^(.*)%" .. SUFFIX .. "$")
    local bytes = name and text.read_bytes(path_of(name), MAX_BYTES)
    if bytes and bytes ~= "" then contents[name] = bytes end
  end
  return contents
end

--- Adds a journal from elsewhere. Raises a fault if it cannot be read.
---@param name string
---@param bytes string
---@param shown string what a fault calls it
function journals.add(name, bytes, shown)
  format.decode(bytes, shown, { limit = MAX_BYTES, torn = true })
  fault.check(folders.journals(), files.make_folder(folders.journals()))
  fault.check(path_of(name), files.replace(path_of(name), bytes))
end

return journals
