--- Replays: a game's setup, scripts and inputs, with hashes that tell whether it still plays alike.
local Session = require("host.game.session")
local Sources = require("host.sandbox.sources")
local background = require("host.base.background")
local category = require("host.replay.category")
local copy = require("host.base.copy")
local core = require("luamino.core")
local fault = require("host.base.fault")
local files = require("luamino.files")
local format = require("host.replay.format")
local frame_hashes = require("host.replay.frame_hashes")
local input_log = require("host.game.input_log")
local output = require("host.replay.output")
local text = require("host.base.text")
local untrusted = require("host.game.untrusted")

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
---@field headline luamino.Figure?
---@field merit number? higher is better. Without it, the score or the time is judged

---@class luamino.Replay
---@field api integer
---@field played_at integer seconds since 1970
---@field about luamino.ReplayCategory
---@field setup luamino.Setup
---@field entries string[]
---@field sources luamino.Answers
---@field inputs (integer|string|boolean)[] as `session.inputs`
---@field checks integer[] three items each: a time, the number of inputs by then, and the hash
---@field time integer where it ends
---@field marks luamino.Mark[] any of them keeps the game from setting a record
---@field result luamino.Result?
---@field seating luamino.Seating?
---@field trail luamino.FrameHashes? in a file to share
---@field ledger luamino.Ledger? in a journal
---@field differs string? how a game from another program ended differently here
---@field error string? the script's error that stopped the game just after `time`

--- A replay of a session so far, with no checks. It shares the session's inputs and sources.
---@param session luamino.Session
---@return luamino.Replay
function replays.of(session)
  return {
    api = session.sources.api,
    played_at = os.time(),
    about = category(session),
    setup = copy(session.setup),
    entries = session.entries,
    sources = session.sources.answers,
    inputs = session.inputs,
    checks = {},
    time = math.max(session.time, -1),
    marks = {},
  }
end

--- A copy that stays as it is while the game goes on.
---@param replay luamino.Replay
---@return luamino.Replay
function replays.copy(replay)
  local copied = copy(replay, { sources = copy(replay.sources) })
  for _, key in ipairs({ "inputs", "checks", "marks" }) do
    copied[key] = table.move(replay[key], 1, #replay[key], 1, {})
  end
  return copied
end

---@param counters luamino.View|luamino.State at the end of a game
---@param seconds number
---@return luamino.Result
function replays.result(counters, seconds)
  return {
    status = counters.status == "playing" and "quit" or counters.status,
    seconds = seconds,
    score = counters.score,
    lines = counters.lines,
    level = counters.level,
    pieces = counters.pieces,
  }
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
  table.move({ time, count, input_log.hash(session) }, 1, 3, size + 1, checks)
  return true
end

---@param replay luamino.Replay
---@param sources luamino.Sources
---@param events? boolean
---@return luamino.Session
local function start(replay, sources, events)
  local session = Session.new(replay.setup, {
    sources = sources,
    entries = replay.entries,
    events = events,
    print = function() end,
  })
  return untrusted.session(session)
end

--- A session at the start of a replay. It runs the replay's own engine and scripts.
---@param replay luamino.Replay
---@param events? boolean
---@return luamino.Session
function replays.start(replay, events)
  local sources = Sources.new(replay.sources)
  sources.api = replay.api
  if type(sources:answer("engine", "engine.boot")) ~= "string" then
    fault.usage("the replay is damaged: it has no engine")
  end
  return start(replay, sources, events)
end

--- As `start`, but under the installed engine. It is the same game only if the checks agree.
---@param replay luamino.Replay
---@param events? boolean
---@return luamino.Session
function replays.start_installed(replay, events)
  return start(replay, Sources.with_installed_engine(replay.sources), events)
end

--- Plays a session on to a time, with the inputs before it, or at the replay's end with all.
---@param session luamino.Session
---@param replay { inputs: any[], time: integer }
---@param time integer
function replays.play_to(session, replay, time)
  local count = input_log.count_before(replay.inputs, time < replay.time and time or math.huge)
  input_log.feed(session, replay.inputs, count)
  session:advance(math.min(time, replay.time))
end

---@param time integer
---@return integer
local function frame_at(time)
  return math.max(0, time - 1) // core.FRAME
end

--- Plays on through the checks before a time, or at the replay's end through all that are left.
---@param session luamino.Session as `play_to` leaves it, or at the replay's start
---@param replay { inputs: any[], checks: integer[], time: integer }
---@param time integer
---@return integer? at where in `replay.checks` the first that fails is
function replays.find_failure(session, replay, time)
  local checks = replay.checks
  local last = input_log.count_before(checks, time < replay.time and time or math.huge)
  for at = 3 * input_log.count_before(checks, session.time) + 1, 3 * last, 3 do
    input_log.feed(session, replay.inputs, checks[at + 1])
    session:advance(checks[at])
    if input_log.hash(session) ~= checks[at + 2] then return at end
    background.pause()
  end
end

--- The hashes of a replay's frames as it plays here, up to a time.
---@param replay luamino.Replay
---@param time integer
---@param must_agree? boolean raise a fault where it fails its checks, and so is another game
---@return luamino.FrameHashes
local function hash_frames(replay, time, must_agree)
  local session <close> = replays.start(replay)
  return frame_hashes.of(session, replay, math.max(0, time) // core.FRAME + 1, function(now)
    if must_agree and replays.find_failure(session, replay, now) then
      fault.script("the game differs")
    end
  end)
end

--- Says where a game went another way than its replay, as nearly as that can be told.
---@param replay luamino.Replay
---@param at integer of the first check that fails
---@return string
local function word_failure(replay, at)
  local checks, frame = replay.checks, nil
  if replay.trail then
    local ok, own = fault.catch(hash_frames, replay, checks[at])
    frame = ok and frame_hashes.first_difference(replay.trail, own)
  end
  if frame then return ("the game first differs from its replay in frame %d"):format(frame) end
  local agreed = at > 1 and ("; it agreed in frame %d"):format(frame_at(checks[at - 3])) or ""
  return ("the game differs from its replay by frame %d%s"):format(frame_at(checks[at]), agreed)
end

--- Plays a replay to its end. Raises a script's fault at the first check that fails.
---@param replay luamino.Replay
---@param events? boolean
---@return luamino.Session
function replays.verify(replay, events)
  local session = replays.start(replay)
  local _ <close> = session:show_progress(replay.time)
  local at = replays.find_failure(session, replay, replay.time)
  if at then
    session:close()
    fault.script("%s", word_failure(replay, at))
  end
  replays.play_to(session, replay, replay.time)
  session:events(events or false)
  return session
end

--- Plays a replay to its end, for the game to go on from there. That is under the installed engine
--- if every check agrees, and otherwise as `verify` does.
---@param replay luamino.Replay
---@return luamino.Session session with events on
function replays.resume(replay)
  local session
  local ok, agrees = fault.catch(function()
    session = replays.start_installed(replay)
    local _ <close> = session:show_progress(replay.time)
    if replays.find_failure(session, replay, replay.time) then return false end
    replays.play_to(session, replay, replay.time)
    session:events(true)
    return true
  end)
  if ok and agrees then return session end
  if session then session:close() end
  return replays.verify(replay, true)
end

--- A setup for a new game like a recorded one, with the player's present handling and progress.
---@param recorded luamino.Setup
---@return luamino.Setup
function replays.fresh_setup(recorded)
  local setup = copy(recorded)
  setup.handling, setup.progress, setup.carried = nil, nil, nil
  if not setup.latency then return setup end
  -- Of an online match, the boards and their modes are kept, but not who played them.
  local players = {}
  for seat, entrant in ipairs(type(setup.players) == "table" and setup.players or {}) do
    players[seat] = { mode = type(entrant) == "table" and entrant.mode or nil }
  end
  setup.players, setup.seat, setup.latency = players[1] and players, nil, nil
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
    background.pause()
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

---@param path string
local function refuse_as_too_long(path)
  local message = "%s: the game is too long for a replay, which holds %d MB and %d frames"
  fault.usage(message, path, format.MAX_BYTES >> 20, format.MAX_FRAMES)
end

--- Writes a file to share: all of it, or with a usage fault, none.
---@param path string
---@param replay luamino.Replay
function replays.write(path, replay)
  output.check(path)
  if format.is_too_long(replay) then refuse_as_too_long(path) end
  replay = copy(replay)
  replay.ledger = nil
  if not replay.trail then
    local ok, made = fault.catch(hash_frames, replay, replay.time, true)
    replay.trail = ok and made or nil
  end
  local part = format.part(replay, LEVEL)
  if not part then refuse_as_too_long(path) end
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
  if format.is_too_long(session) then refuse_as_too_long(path) end
  replays.write(path, replays.capture(session))
end

return replays
