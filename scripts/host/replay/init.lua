--- Replays: a game's setup, scripts and inputs, with hashes that tell whether it still plays alike.
local Session = require("host.session")
local Sources = require("host.sources")
local about = require("host.replay.about")
local core = require("luamino.core")
local distrust = require("host.replay.distrust")
local fault = require("host.fault")
local files = require("luamino.files")
local format = require("host.replay.format")
local text = require("host.text")
local track = require("host.replay.track")

local replays = {}

--- A check is due after this long if there has been input, and otherwise after ten times as long.
local CHECK_INTERVAL = 60 * core.FRAME

--- A file to share is written once, so size matters more than speed.
local LEVEL = 19

--- One word, such as "rewound", "reloaded", "practice", "bot", "hints" or "match".
---@alias luamino.Mark string

---@class luamino.Result
---@field status string "won", "lost" or "quit"
---@field seconds number
---@field score number
---@field lines integer
---@field level integer
---@field pieces integer
---@field progress table<string, luamino.OptionValue>?

---@class luamino.Replay
---@field api integer
---@field played_at integer seconds since 1970
---@field about luamino.About
---@field setup luamino.Setup
---@field entries string[]
---@field sources luamino.Answers
---@field inputs (integer|string|boolean)[] as `session.inputs`
---@field checks integer[] three items each: a time, the number of inputs by then, and the hash
---@field time integer where it ends
---@field marks luamino.Mark[] any of them keeps the game from setting a record
---@field result luamino.Result?

--- A replay of a session so far, with no checks. It shares the session's inputs and sources.
---@param session luamino.Session
---@return luamino.Replay
function replays.of(session)
  local setup = {}
  for key, value in pairs(session.setup) do
    setup[key] = value
  end
  return {
    api = Sources.api,
    played_at = os.time(),
    about = about(session),
    setup = setup,
    entries = session.entries,
    sources = session.sources.answers,
    inputs = session.inputs,
    checks = {},
    time = math.max(session.time, -1),
    marks = {},
  }
end

---@param session luamino.Session
---@return integer
local function hash_of(session)
  return tonumber(session:state().hash:sub(-8), 16)
end

--- Notes the hash of the game as it is now, if one is due or `at_once`.
---@param checks integer[]
---@param session luamino.Session
---@param at_once? boolean
---@return boolean added
function replays.add_check(checks, session, at_once)
  local time, count, size = math.max(session.time, -1), #session.inputs // 3, #checks
  local interval = count == (checks[size - 1] or 0) and 10 * CHECK_INTERVAL or CHECK_INTERVAL
  if not at_once and time - (checks[size - 2] or 0) < interval then return false end
  table.move({ time, count, hash_of(session) }, 1, 3, size + 1, checks)
  return true
end

--- A session at the start of a replay. It runs the replay's own scripts, and reads no file.
---@param replay luamino.Replay
---@param events? boolean
---@return luamino.Session
function replays.start(replay, events)
  if replay.api > Sources.api then
    fault.usage("the replay needs a newer Luamino: its scripts are for API %d", replay.api)
  end
  local sources = Sources.new(replay.sources)
  if type(sources:answer("engine", "engine.boot")) ~= "string" then
    fault.usage("the replay is damaged: it has no engine")
  end
  local session = Session.new(replay.setup, {
    sources = sources,
    entries = replay.entries,
    events = events,
    print = function() end,
  })
  return distrust(session)
end

--- Plays a session on to a time, with the inputs before it, or at the replay's end with all.
---@param session luamino.Session
---@param replay { inputs: any[], time: integer }
---@param time integer
function replays.play_to(session, replay, time)
  local count = track.count_before(replay.inputs, time < replay.time and time or math.huge)
  track.feed(session, replay.inputs, count)
  session:advance(math.min(time, replay.time))
end

---@param time integer
---@return integer
local function frame_at(time)
  return math.max(0, time - 1) // core.FRAME
end

--- Plays a replay to its end. Raises a script's fault at the first check that fails.
---@param replay luamino.Replay
---@param events? boolean
---@return luamino.Session
function replays.verify(replay, events)
  local session, checks = replays.start(replay), replay.checks
  for at = 1, #checks, 3 do
    track.feed(session, replay.inputs, checks[at + 1])
    session:advance(checks[at])
    if hash_of(session) ~= checks[at + 2] then
      local agreed = at > 1 and ("; it agreed at frame %d"):format(frame_at(checks[at - 3])) or ""
      fault.script("the game differs from its replay at frame %d%s", frame_at(checks[at]), agreed)
    end
  end
  replays.play_to(session, replay, replay.time)
  session:events(events or false)
  return session
end

--- Whether a session that has played a whole replay has come to the same state.
---@param replay luamino.Replay
---@param session luamino.Session
---@return boolean
function replays.ends_alike(replay, session)
  local checks = replay.checks
  return checks[#checks - 2] ~= replay.time or checks[#checks] == hash_of(session)
end

--- A setup for a new game like a recorded one, with the player's present handling and progress.
---@param recorded luamino.Setup
---@return luamino.Setup
function replays.fresh_setup(recorded)
  local setup = {}
  for key, value in pairs(recorded) do
    setup[key] = value
  end
  setup.handling, setup.progress, setup.carried = nil, nil, nil
  return setup
end

--- When each row was cleared.
---@param replay luamino.Replay
---@return integer[] times
function replays.splits(replay)
  local session <close> = replays.start(replay, true)
  local times = {}
  for time = 0, replay.time + CHECK_INTERVAL, CHECK_INTERVAL do
    replays.play_to(session, replay, time)
    for _, event in ipairs(session:events()) do
      for _ = 1, event.type == "clear" and event.lines or 0 do
        times[#times + 1] = event.time
      end
    end
  end
  return times
end

--- Raises a usage fault that names the file, unless it is a well-formed replay.
---@param path string
---@return luamino.Replay
function replays.read(path)
  return (format.decode(fault.check(path, text.read_bytes(path, format.MAX_BYTES)), path))
end

--- Writes a file to share: all of it, or with a usage fault, none.
---@param path string
---@param replay luamino.Replay
function replays.write(path, replay)
  local part = format.part(replay, #replay.inputs < 300000 and LEVEL or LEVEL // 2)
  if not part then fault.usage("%s: the game is too long for a replay", path) end
  fault.check(path, files.replace(path, format.START .. part))
end

--- A replay of a session that nobody was recording. The game is played again for its checks.
---@param session luamino.Session
---@return luamino.Replay
function replays.capture(session)
  local replay = replays.of(session)
  local again <close> = replays.start(replay)
  for time = CHECK_INTERVAL, replay.time - 1, CHECK_INTERVAL do
    replays.play_to(again, replay, time)
    replays.add_check(replay.checks, again)
  end
  replays.add_check(replay.checks, session, true)
  return replay
end

---@param path string
---@param session luamino.Session
function replays.save(path, session)
  replays.write(path, replays.capture(session))
end

return replays
