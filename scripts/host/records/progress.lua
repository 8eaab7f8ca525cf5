--- Saved progress in the records: whose each value is, and how a game's changes join what other
--- games have saved since it began.
local Mod = require("host.mods.mod")
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local files = require("luamino.files")
local mods = require("host.mods")
local msgpack = require("host.base.msgpack")
local replays = require("host.replay")

local progress = {}

---@alias luamino.Progress table<string, luamino.OptionValue>

--- Where one game's progress goes. It may hold the player's paths, so only a journal stores it.
---@class luamino.Ledger
---@field mode string the owner of the mode's own values
---@field owners table<string, string> by the name of each value that the game declares
---@field from luamino.Progress? if the game has ended before, the values that it then replaced
---@field to luamino.Progress? and those that it wrote

--- A definition's full id and "@", and then its file if it is neither shipped nor installed.
---@param script string
---@return string
local function owner_of(script)
  local mod, path = mods.split(script)
  ---@cast mod luamino.Mod
  local id = ("%s/%s@"):format(mod.name, Mod.id_of(path))
  for _, known in ipairs(mods.all()) do
    if known == mod then return id end
  end
  return id .. mod:holder_of(path)
end

---@param info luamino.Info of a game whose scripts were read from their files
---@return luamino.Ledger? ledger nil if the game declares no progress
function progress.ledger(info)
  if not (info.script and next(info.progress)) then return nil end
  local owners, by_script = {}, { [info.script] = owner_of(info.script) }
  for name, script in pairs(info.progress) do
    by_script[script] = by_script[script] or owner_of(script)
    owners[name] = by_script[script]
  end
  return { mode = by_script[info.script], owners = owners }
end

--- The owners with a full id that have saved anything.
---@param query luamino.Sql
---@param id string
---@return string[]
local function namesakes(query, id)
  local owners = {}
  local sql = "SELECT DISTINCT mode FROM progress WHERE substr(mode, 1, length(?1)) = ?1"
  for i, row in ipairs(query(sql, id .. "@")) do
    owners[i] = row.mode
  end
  return owners
end

--- The owner under which a definition's values stand. One that has saved nothing is taken to have
--- been moved, if a namesake's file is gone.
---@param query luamino.Sql
---@param owner string
---@return string
local function before_moving(query, owner)
  local id, gone = owner:match("^([^/]*/[^/]*)@"), nil
  for _, other in ipairs(id and namesakes(query, id) or {}) do
    if other == owner then return owner end
    local path = other:sub(#id + 2)
    if path ~= "" and not files.info(path) then gone = other end
  end
  return gone or owner
end

--- Nothing is stored as no bytes, so that it can hide a value of 0.1.0.
---@param query luamino.Sql
---@param owner string
---@param name string
---@return string? bytes
function progress.stored(query, owner, name)
  local row = query("SELECT value FROM progress WHERE mode = ? AND name = ?", owner, name)[1]
  return row and row.value
end

---@param query luamino.Sql
---@param owner string
---@param name string
---@param bytes string
function progress.store(query, owner, name, bytes)
  query("REPLACE INTO progress VALUES (?, ?, CAST(? AS BLOB))", owner, name, bytes)
end

--- A stored count, which is 0 if it is missing or is anything else.
---@param bytes string?
---@return integer
function progress.whole_number(bytes)
  return bytes and math.tointeger((msgpack.decode(bytes))) or 0
end

--- What a game is to start with.
--- Version 0.1.0 kept every value under the id of the mode that was played. A mode starts from what
--- it finds there. A modifier goes on using it in that mode, as it may have one in each.
---@param query luamino.Sql
---@param ledger luamino.Ledger
---@param id string the mode's
---@return luamino.Progress values
---@return table<string, string> owners under which each is to be written
function progress.read(query, ledger, id)
  local values, owners, former = {}, {}, {}
  id = mods.without_alias(id)
  for name, owner in pairs(ledger.owners) do
    former[owner] = former[owner] or before_moving(query, owner)
    local bytes = progress.stored(query, id, name)
    owners[name] = bytes and owner ~= ledger.mode and id or owner
    if owners[name] ~= id then bytes = progress.stored(query, former[owner], name) or bytes end
    if bytes then values[name] = msgpack.decode(bytes) end
  end
  return values, owners
end

--- A journal of 0.1.0 has no ledger. Each value is the mode's if the mode has since saved one of
--- that name, and otherwise goes where that version put it.
---@param query luamino.Sql
---@param replay luamino.Replay
---@return luamino.Ledger
local function guess_ledger(query, replay)
  local id, owners = replay.about.id, {}
  local found = namesakes(query, id:find("/") and id or mods.shipped.name .. "/" .. id)
  local mode = #found == 1 and found[1] or id
  for name in pairs(replay.result.progress) do
    owners[name] = progress.stored(query, mode, name) and mode or id
  end
  return { mode = mode, owners = owners }
end

--- What a game would have ended with, had it begun with other progress.
---@param replay luamino.Replay
---@param start luamino.Progress
---@return luamino.Progress? ending nil if it would have been another game
local function play_from(replay, start)
  local other = copy(replay, { setup = copy(replay.setup, { progress = start }) })
  local ok, ending = fault.catch(function()
    local session <close> = replays.start(other)
    if replays.find_failure(session, other, other.time) then return nil end
    session.on_drawing_fault = function() end
    return session:view().progress
  end)
  return ok and ending or nil
end

--- Plays a game again from newer progress, or from as many of the newer values as leave it the same
--- game. In that case only the values that are added to, and not simply set, can be relied on.
---@param replay luamino.Replay
---@param newer luamino.Progress
---@return table<string, [luamino.OptionValue?]> ending the values that it shows, each in a list
function progress.replay_from(replay, newer)
  local start, names, shown = replay.setup.progress or {}, {}, {}
  local whole, after = play_from(replay, newer), replay.result.progress or {}
  for name in pairs(copy(copy(start, newer), after)) do
    shown[name] = whole and { whole[name] }
    if start[name] ~= newer[name] then names[#names + 1] = name end
  end
  table.sort(names)
  for _, name in ipairs(not whole and names[2] and names or {}) do
    local tried = copy(start)
    tried[name] = newer[name]
    local ending = play_from(replay, tried)
    if ending then start = tried end
    if ending and ending[name] ~= after[name] then shown[name] = { ending[name] } end
  end
  return shown
end

--- With nothing else to go by, the saved value stays, unless both games moved a number the same way
--- and this one moved it further.
---@param before luamino.OptionValue?
---@param saved luamino.OptionValue?
---@param after luamino.OptionValue?
---@return luamino.OptionValue?
local function further(before, saved, after)
  if type(before) ~= "number" or type(saved) ~= "number" or type(after) ~= "number" then
    return saved
  end
  return (before < saved and saved < after or before > saved and saved > after) and after or saved
end

--- What saving a game does to the progress in the records.
---@class luamino.Settlement
---@field start luamino.Progress? its start, with any of its values that others have changed since
---@field write fun(ending: table?): luamino.Progress, luamino.Progress given what
---`replay_from` makes of `start`, it saves the values, and gives the ledger's new `from` and `to`

--- Progress is what a player has learnt to do, however often they tried it.
local REHEARSALS = { rewound = true, known_seed = true }

--- Whether a game's marks leave its progress to be saved. A match does only as a campaign's stage.
---@param replay luamino.Replay
---@return boolean
function progress.counts(replay)
  for _, mark in ipairs(replay.marks) do
    if not (REHEARSALS[mark] or mark == "match" and replay.setup.stage) then return false end
  end
  return true
end

---@param query luamino.Sql
---@param replay luamino.Replay
---@param ledger luamino.Ledger?
---@return luamino.Settlement? settlement nil if the game saves no progress
function progress.settle(query, replay, ledger)
  local before, after = replay.setup.progress or {}, replay.result.progress
  if not (progress.counts(replay) and after and (ledger or next(after))) then return nil end
  ledger = ledger or guess_ledger(query, replay)
  local saved, owners = progress.read(query, ledger, replay.about.id)
  local from, to = copy(ledger.from or {}), copy(ledger.to or {})
  local changed, is_counted, start = {}, {}, nil
  for name in pairs(owners) do
    if after[name] ~= before[name] then
      changed[#changed + 1] = name
      -- A game that is undone and ends again takes the place of its first ending, if it still can.
      is_counted[name] = to[name] ~= nil and to[name] ~= saved[name]
      if to[name] == nil or is_counted[name] then from[name] = saved[name] end
      if from[name] ~= before[name] then
        start = start or copy(before)
        start[name] = from[name]
      end
    end
  end
  local function write(ending)
    for _, name in ipairs(changed) do
      if name:find("^stars:") then
        -- The stars of a campaign's stage never go down, even if the game is undone and ends worse.
        to[name] = math.max(math.tointeger(saved[name]) or 0, math.tointeger(after[name]) or 0)
      elseif ending and ending[name] and not is_counted[name] then
        to[name] = ending[name][1]
      elseif from[name] == before[name] then
        to[name] = after[name]
      else
        to[name] = further(before[name], from[name], after[name])
      end
      local owner, bytes = owners[name], to[name] == nil and "" or msgpack.encode(to[name])
      local former = before_moving(query, owner)
      if former ~= owner then
        query("UPDATE progress SET mode = ? WHERE mode = ?", owner, former)
      end
      progress.store(query, owner, name, bytes)
    end
    return from, to
  end
  return { start = start, write = write }
end

return progress
